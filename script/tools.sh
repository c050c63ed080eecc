# shellcheck shell=bash
# Sourced by the scripts, from the root of the checkout.

fail() {
  echo "$1" >&2
  exit 1
}

# Run uv. A machine that has none gets one in .tools/uv.
uv() {
  local program
  program=$(type -P uv || echo "$PWD/.tools/uv/bin/uv")
  if [[ ! -x $program ]]; then
    { python3 -m venv --clear .tools/uv && .tools/uv/bin/pip install --quiet --disable-pip-version-check uv; } >&2 ||
      fail "Could not install uv. Install it yourself, or Python's venv module (python3-venv on Debian)."
  fi
  "$program" "$@"
}
