import httpx


class Caller:
    """Makes the page's requests with no page, and keeps its own cookies."""

    def __init__(self, url, headers=None):
        self.http = httpx.Client(base_url=url, headers=headers, timeout=60, trust_env=False)
        components = self.http.get("/config").json()["components"]
        self._link = next(each["id"] for each in components if each["props"].get("elem_id") == "link")

    def call(self, function, data):
        body = {"component_id": self._link, "fn_name": function, "session_hash": "raw", "data": data}
        return self.http.post("/gradio_api/component_server/", json=body).raise_for_status().json()

    def act(self, action, where=None, /, **args):
        return self.call("act", {"do": action, "where": where or {}, "args": args})

    def frame(self, **where):
        return self.call("watch", {"where": where})

    def html(self, **where):
        return "\n".join(self.frame(**where)["html"].values())

    def sign_in(self, passcode=""):
        return self.http.post("/sign-in", json={"passcode": passcode})
