# shellcheck shell=sh
# Finds Java 25, whatever the default java is. The Vector API and TornadoVM both tie Whirl to that one release.

# is_java_25 FOLDER TOOL: whether FOLDER is the home of a Java 25 that has bin/TOOL.
is_java_25() {
  [ -x "$1/bin/$2" ] && [ -r "$1/release" ] || return 1
  while read -r line; do
    case $line in 'JAVA_VERSION="25'[\".+-]*) return 0 ;; esac
  done <"$1/release"
  return 1
}

# first_java_25 TOOL FOLDER...: exports the first FOLDER that will do as JAVA_HOME.
first_java_25() {
  tool=$1
  shift
  for folder; do
    for JAVA_HOME in "$folder" "$folder/Contents/Home"; do
      if is_java_25 "$JAVA_HOME" "$tool"; then
        export JAVA_HOME
        return 0
      fi
    done
  done
  return 1
}

# Where the java on PATH lives; asking it sees through the shims of version managers.
home_of_default_java() {
  java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p'
}

# find_java TOOL: sets JAVA_HOME to a Java 25 with bin/TOOL (java to run, javac to build), or exits saying how to get one.
find_java() {
  user=${HOME:-}
  first_java_25 "$1" "${JAVA_HOME:-}" "${JAVA_HOME_25_X64:-}" "${JAVA_HOME_25_ARM64:-}" \
    "${SDKMAN_DIR:-$user/.sdkman}"/candidates/java/* "$user"/.jdks/* "$user"/.gradle/jdks/* "$user"/.jabba/jdk/* \
    "$user"/.asdf/installs/java/* "$user"/.local/share/mise/installs/java/* "$user"/.jenv/versions/* \
    "$user"/Library/Java/JavaVirtualMachines/* "$user"/*jdk* "${CONDA_PREFIX:-}"/lib/jvm \
    /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /usr/local/*jdk* /opt/*jdk* /opt/java/* \
    /Library/Java/JavaVirtualMachines/* /opt/homebrew/opt/openjdk*/libexec/*.jdk /usr/local/opt/openjdk*/libexec/*.jdk ||
    first_java_25 "$1" "$(home_of_default_java)" || {
    echo "whirl: found no JDK 25; install one, with SDKMAN's 'sdk install java 25-tem' or from https://adoptium.net," \
      "or set JAVA_HOME to yours" >&2
    exit 1
  }
}
