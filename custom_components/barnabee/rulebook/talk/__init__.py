"""The rulebook in conversation. It works without a model, and hands open questions to the agents when there is one."""
