# shellcheck shell=sh
# What ./whirl and ./test share: Maven on a JDK 25, with TornadoVM where its SDK is. They set $root.

# shellcheck source=cli/src/dist/lib/find-java.sh
. "${root:?}/cli/src/dist/lib/find-java.sh"

tornado_version=5.2.0-jdk25
tornado_home=${TORNADOVM_HOME:-${HOME:-}/.sdkman/candidates/tornadovm/current}
tornado_api=$tornado_home/share/java/tornado/tornado-api-$tornado_version.jar

has_tornado_sdk() {
  [ -f "$tornado_api" ]
}

# Exits, saying what to install, unless this machine can build Whirl.
need_build_tools() {
  find_java javac
  command -v mvn >/dev/null || {
    echo "whirl: found no Maven; install it with 'sdk install maven', 'apt install maven' or 'brew install maven'" >&2
    exit 1
  }
}

# Where Maven cannot get TornadoVM's API, as behind a mirror that lacks it, the SDK's own copy serves.
# Of its arguments it keeps those that say where Maven's artifacts come from.
provide_tornado_api() {
  previous=
  for argument; do
    shift
    case $previous in -s | --settings) set -- "$@" "$previous" "$argument" ;; esac
    case $argument in -o | --offline | --settings=* | -Dmaven.repo.local=*) set -- "$@" "$argument" ;; esac
    previous=$argument
  done
  mvn -B -q -N "$@" dependency:get -Dtransitive=false \
    -Dartifact="io.github.beehive-lab:tornado-api:$tornado_version" >/dev/null 2>&1 ||
    mvn -B -q -N "$@" install:install-file -Dfile="$tornado_api" -DgeneratePom=true -Dpackaging=jar \
      -DgroupId=io.github.beehive-lab -DartifactId=tornado-api -Dversion="$tornado_version"
}

# Runs Maven on the project, from any folder.
maven() (
  cd "$root" || exit
  export TORNADOVM_HOME="$tornado_home"
  # Quiets Maven's own libraries. In .mvn/jvm.config these would stop an older JDK before the build could explain.
  export MAVEN_OPTS="--sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED ${MAVEN_OPTS:-}"
  if has_tornado_sdk; then
    provide_tornado_api "$@" || exit
  fi
  exec mvn -B --no-transfer-progress "$@"
)
