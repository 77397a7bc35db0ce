## The user's own build

help-check-build = With --cmd: run this once first, to compile; {"{}"} stands for the file
run-use-build = This command compiles the program again for every case. To compile once, give that step to --build and the built program to --cmd. For Go: --build "go build -o main.exe {"{}"}" --cmd ./main.exe
