"""Recover what was said from what speech-to-text wrote. Nothing here is loaded until a request has been missed."""
