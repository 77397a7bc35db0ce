## Outputs that would lose a file

overwrite-each-other = --save와 --report가 같은 파일({ $path })을 가리킵니다. 서로 다른 이름을 쓰세요.
overwrite-source = { $path }에 저장하면 소스 파일을 덮어쓸 수 있습니다. 반례.txt 같은 다른 이름을 쓰세요.
overwrite-used = { $path } 파일은 이 명령이 읽거나 실행하는 파일이라 덮어쓸 수 없습니다. 다른 이름으로 저장하세요.
overwrite-not-own = { $path } 파일은 banrye가 만든 것이 아니어서, 덮어쓰면 지금 내용이 사라집니다. 다른 이름으로 저장하거나, 덮어써도 된다면 --force를 붙이세요.
overwrite-changed = { $path } 파일은 banrye가 저장한 뒤에 고쳐져서, 덮어쓰면 고친 내용이 사라집니다. 다른 이름으로 저장하거나, 덮어써도 된다면 --force를 붙이세요.

## A file of the wrong kind

input-is-program = { $path } 파일은 풀이 코드입니다. 여기에는 입력이 든 파일을 적어야 합니다.
input-is-program-check = 이 풀이의 반례를 찾아 웹 페이지로 보려면: { $command }
input-is-program-cause = 코드 안에서도 입력을 찾지 못했습니다. { $cause }
other-language = { $language } 파일은 실행 방법을 따로 알려 줘야 합니다. { $language } 설치를 마쳤다면 이 명령으로 채점하세요.
    { $command }
other-language-stdin = { other-language }
    이때 풀이는 표준 입력을 읽고 답을 출력해야 합니다. 입력의 예는 `banrye gen { $problem }` 명령으로 볼 수 있습니다.

## Watching

watch-checked-at = { $time }에 채점했습니다.

help-banrye-license = banrye와 내장 글꼴의 라이선스를 보여 줍니다
