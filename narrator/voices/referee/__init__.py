"""Reading a typed line, and picking the trait that a deed calls on. Both go by embeddings, and call no model."""
