## 도구 설치

install-package = { $system ->
    [windows] { $name } 설치 명령은 `{ $command }`입니다. 설치한 뒤에는 터미널을 새로 여세요.
   *[other] { $name } 설치 명령은 `{ $command }`입니다.
}
install-from-page = { $name } 설치 안내를 따라 설치하고 PATH에 추가하세요: { $page }
install-gcc = { $system ->
    [windows] 파이썬이 있다면 `py -m pip install ziglang` 명령으로 C/C++ 컴파일러를 받을 수 있습니다. { $how } Visual Studio에서 빌드한 .exe 파일은 --cmd로 실행할 수 있습니다.
    [macos] `xcode-select --install` 또는 `pip3 install ziglang` 명령으로 C/C++ 컴파일러를 설치하세요.
   *[other] { $how } 파이썬이 있다면 `pip install ziglang` 명령으로도 C/C++ 컴파일러를 받을 수 있습니다.
}
install-mono = { $system ->
    [windows] C# 코드를 실행하려면 Mono가 필요합니다. { $how } Mono의 `bin` 폴더가 PATH에 있어야 합니다. Visual Studio에서 빌드한 .exe 파일은 --cmd로 실행할 수 있습니다.
   *[other] C# 코드를 실행하려면 Mono가 필요합니다. { $how }
}
check-setting-up = 컴파일러가 라이브러리를 만드는 중 (처음 한 번만, 1~2분)
source-needs-gcc = `int a[n] = {"{0}"};`처럼 길이가 변수인 배열에 초깃값을 주고 있습니다. 채점 사이트의 GCC에서는 되지만 이 컴파일러에서는 안 됩니다. `vector`나 고정 길이 배열로 바꾸거나 GCC를 설치하세요. { $how }
run-no-sanitizers = 이 컴파일러에는 새니타이저가 없습니다.
problem-tool-needs =
    문제나 내 풀이의 잘못이 아닙니다. { $role ->
        [reference] 정답 코드
        [generator] 생성기
        [validator] 검증기
       *[checker] 정답 검사기
    }({ $file })를 실행하는 데 필요한 것이 이 컴퓨터에 없습니다. { $why }
folder-unvalidated = 검증기({ $file }) 없이 채점해서, 생성기가 만든 입력을 검증하거나 줄이지 못했습니다. { $why }

## banrye doctor

help-doctor = 어떤 컴파일러가 있는지, 없는 것은 어떻게 설치하는지 보여 줍니다
help-doctor-examples = banrye doctor
doctor-language = 언어
doctor-needs = 필요한 것
doctor-found = 찾은 곳
doctor-missing = 없음
doctor-sandbox = 샌드박스를 쓸 수 있어서 다른 사람의 프로그램은 격리해서 실행합니다.
doctor-no-sandbox = 이 컴퓨터에서는 샌드박스를 쓸 수 없어서, 다른 사람의 프로그램은 실행하기 전에 물어봅니다.
doctor-collections = 문제 모음이 { $count }개 있습니다. `banrye collection list`로 볼 수 있습니다.
doctor-what-is-needed = 내가 쓰는 언어만 있으면 됩니다. 문제 모음의 문제를 채점하려면 C++도 필요합니다.
doctor-install = { $system ->
    [windows] 아래 명령 하나로 { $names } 설치가 끝납니다. 설치한 뒤에는 터미널을 새로 여세요.
   *[other] 아래 명령 하나로 { $names } 설치가 끝납니다.
}
