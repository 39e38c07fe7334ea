"""The files of the small models that run in this process."""

from narrator.errors import NarratorError


def model_file(repository: str, name: str, *, purpose: str, size: str, failure: type[NarratorError]) -> str:
    """Its path. The hub is asked only if the file is not here yet."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(repository, name), str):
        return cached
    try:
        return hf_hub_download(repository, name)
    except Exception as error:  # The hub's, its HTTP client's or the disk's.
        raise failure(
            f"The {purpose} model ({repository}, {size}) could not be downloaded from Hugging Face. "
            "Check the connection and the free disk space, then try again; it is only fetched once."
        ) from error
