## How to install a toolchain

install-package = { $system ->
    [windows] Install { $name } with `{ $command }`, then open a new terminal.
   *[other] Install { $name } with `{ $command }`.
}
install-from-page = Install { $name }, and put it on your PATH: { $page }
install-gcc = { $system ->
    [windows] With Python, `py -m pip install ziglang` gives a C and C++ compiler. Otherwise: { $how } To use a program built in Visual Studio, give its .exe with --cmd.
    [macos] Install a C and C++ compiler with `xcode-select --install`, or with `pip3 install ziglang`.
   *[other] { $how } With Python, `pip install ziglang` gives a C and C++ compiler too.
}
install-mono = { $system ->
    [windows] C# runs on Mono. { $how } Its `bin` folder has to be on your PATH. To use a program built in Visual Studio, give its .exe with --cmd.
   *[other] C# runs on Mono. { $how }
}
check-setting-up = The compiler builds its libraries, this once. That takes a minute or two
source-needs-gcc = The program gives first values to an array whose length is a variable, as in `int a[n] = {"{0}"};`. The judges' GCC takes that, and this compiler does not. Use a `vector` or a fixed length, or get GCC. { $how }
run-no-sanitizers = This compiler has no sanitizers.
problem-tool-needs = This computer lacks something that the { $role } { $file } needs, which is no fault of the problem or of your solution. { $why }
folder-unvalidated = The validator { $file } was left out, so the generators' inputs were neither checked nor shrunk. { $why }

## banrye doctor

help-doctor = Show which compilers were found, and how to install the others
help-doctor-examples = banrye doctor
doctor-language = Language
doctor-needs = Needs
doctor-found = Found
doctor-missing = not found
doctor-sandbox = The sandbox works, so other people's programs run confined.
doctor-no-sandbox = This system has no sandbox, so banrye asks before it runs other people's programs.
doctor-collections = Collections: { $count }. `banrye collection list` shows them.
doctor-what-is-needed = You need only the language that you write in, and C++ for a collection's problems.
doctor-install = { $system ->
    [windows] This installs { $names }. Open a new terminal afterwards.
   *[other] This installs { $names }:
}
