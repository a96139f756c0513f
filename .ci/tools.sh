# Installs what a script needs and the machine lacks. Sourced from the repository root.
# A bare machine needs apt-get (as root, or with sudo) and micromamba.

tools=${GRIDSIM_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/gridsim-ci}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# from_debian COMMAND:PACKAGE[,PACKAGE]...
from_debian() {
  local pair missing=""
  for pair; do
    command -v "${pair%%:*}" >/dev/null || missing+=" ${pair#*:}"
  done
  if [ -n "$missing" ]; then
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${missing//,/ } >/dev/null
  fi
}

# from_conda COMMAND PACKAGE [FOLDER]: FOLDER is where the package keeps the command.
from_conda() {
  export PATH="$PATH:$tools/$1/${3:-bin}"
  command -v "$1" >/dev/null || micromamba create -y -q -p "$tools/$1" -c conda-forge "$2" >/dev/null
}

# from_npm COMMAND PACKAGE
from_npm() {
  export PATH="$PATH:$tools/$1/node_modules/.bin"
  command -v "$1" >/dev/null || npm install --silent --no-audit --no-fund --prefix "$tools/$1" "$2"
}

# types_from_npm NAME VERSION: they go to $tools/types.
types_from_npm() {
  [ -d "$tools/types/node_modules/@types/$1" ] || npm install --silent --no-audit --no-fund --prefix "$tools/types" "@types/$1@$2"
}
