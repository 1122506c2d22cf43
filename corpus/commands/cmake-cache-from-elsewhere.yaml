schema: 1
id: cmake-cache-from-elsewhere
title: The build folder was configured in another place
confidence: high
match:
  pattern: 'The current CMakeCache\.txt directory \S+ is different than the directory (?P<old>\S+)'
cause: The build folder's CMakeCache.txt was made in `%{old}`, and was copied or moved here with the source.
fix:
  - do: Configure in a new build folder, or remove that CMakeCache.txt, and leave the build folder out when copying the source.
references:
  - https://cmake.org/cmake/help/latest/manual/cmake.1.html
examples:
  - source: CMake 3.25.1, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cmake ..", "msg": "non-zero return code", "rc": 1, "stderr": "CMake Error: The current CMakeCache.txt directory /srv/app/build/CMakeCache.txt is different than the directory /home/ci/app/build where CMakeCache.txt was created.", "stdout": ""}
near_misses:
  - like: project-file-not-in-folder
