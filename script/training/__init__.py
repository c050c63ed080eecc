"""What `script/train` runs."""
