"""Let the strong model read what the local reader declines, into the same typed form."""
