"""The panel's rule builder. Its form is made from the types of the tree, so it can build whatever a tree can hold."""
