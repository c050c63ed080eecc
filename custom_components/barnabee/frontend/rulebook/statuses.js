// How a passage can stand. Where several passages share a line, the one that comes first here is shown.

export const STATUSES = {
  drifted: { label: "Drifted", tone: "error", icon: "sync-alert" },
  question: { label: "Question", tone: "warning", icon: "help-circle-outline" },
  proposed: { label: "Proposed", tone: "info", icon: "lightbulb-on-outline" },
  live: { label: "Live", tone: "good", icon: "check-circle-outline" },
  dismissed: { label: "Dismissed", tone: "plain", icon: "minus-circle-outline" },
  note: { label: "Note", tone: "plain", icon: "note-text-outline" },
};

export const rank = (passage) => Object.keys(STATUSES).indexOf(passage.status);
