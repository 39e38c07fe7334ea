"""The prompt chains that let a model narrate, referee, play a seat and explain the rules; and the guard over them."""
