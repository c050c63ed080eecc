"""The sidebar panel: its files, and the WebSocket commands behind its three views."""

from .sidebar import async_setup_panel, async_show_panel

__all__ = ["async_setup_panel", "async_show_panel"]
