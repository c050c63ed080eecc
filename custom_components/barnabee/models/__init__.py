"""One port to every model, and the one tool loop."""

from .errors import Failure, ModelError
from .loop import Outcome, Tool, ToolResult
from .messages import Author, Embeddings, Image, JsonSchema, Message, OnText, Role, ToolCall, ToolSpec
from .port import Models

__all__ = [
    "Author",
    "Embeddings",
    "Failure",
    "Image",
    "JsonSchema",
    "Message",
    "ModelError",
    "Models",
    "OnText",
    "Outcome",
    "Role",
    "Tool",
    "ToolCall",
    "ToolResult",
    "ToolSpec",
]
