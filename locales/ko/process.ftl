## The user's own build

help-check-build = --cmd보다 먼저 한 번만 실행할 컴파일 명령입니다. {"{}"} 자리에 파일이 들어갑니다
run-use-build = 지금 명령은 케이스마다 다시 컴파일합니다. 컴파일 명령은 --build에, 만들어진 프로그램은 --cmd에 적으면 한 번만 컴파일합니다. Go라면 이렇게 씁니다: --build "go build -o main.exe {"{}"}" --cmd ./main.exe
