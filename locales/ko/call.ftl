## 도움말

help-banrye = 내 풀이가 틀리는 가장 작은 반례와 그 이유를 찾아 줍니다
help-banrye-lang = 메시지에 쓸 언어
help-banrye-help = 이 도움말을 보여 줍니다
help-banrye-version = 버전을 보여 줍니다
help-banrye-examples =
    banrye check snake 풀이.py        풀이를 채점하고 반례를 찾습니다
    banrye solve snake 입력.txt       입력의 정답을 구합니다
    banrye replay snake 입력.txt      게임이 진행되는 모습을 봅니다
    banrye rules crane                규칙과 틀리기 쉬운 부분을 읽습니다
welcome-heading = 이렇게 시작해 보세요
welcome-more =
    내장 문제는 `banrye problems`로 보고, `banrye collection add`로 더 받습니다.
    그 밖의 문제는 `banrye new --help`를 보세요.
    모든 명령은 `banrye --help`로 볼 수 있습니다. English: banrye --lang en

help-solve = 입력의 정답을 출력합니다. 입력이 여러 개면 하나씩 모두 풉니다
help-solve-problem = `banrye problems`에 나오는 이름, 문제 번호, 문제 폴더, 또는 problem.toml
help-solve-file = 입력 파일. 문제에서 복사한 그대로 써도 됩니다. 생략하거나 -를 쓰면 표준 입력에서 읽습니다
help-solve-json = 입력마다 JSON 한 줄로 출력합니다
help-solve-strict = 문제의 제한을 벗어난 입력은 오류로 처리합니다
help-solve-no-sandbox = 문제 모음의 프로그램을 내 권한으로 실행합니다
help-solve-examples =
    banrye solve snake 입력.txt
    banrye solve snake                    실행한 뒤 입력을 붙여 넣습니다
    banrye solve crane 입력.txt --json    집은 인형과 바구니도 보여 줍니다

help-completions = Tab 키로 명령을 자동 완성하는 스크립트를 출력합니다
help-completions-shell = 사용하는 셸
help-completions-examples =
    bash는 ~/.bashrc에:
      source <(banrye completions bash)
    zsh는 ~/.zshrc에:
      autoload -U compinit; compinit; source <(banrye completions zsh)
    fish는 config.fish에:
      banrye completions fish | source
    PowerShell은 $PROFILE에:
      banrye completions powershell | Out-String | Invoke-Expression

heading-usage = 사용법
heading-commands = 명령
heading-arguments = 인자
heading-options = 옵션
heading-examples = 예시
note-default = 기본값: { $value }

## 잘못된 명령줄

call-unknown-subcommand = `{ $subcommand }` 명령은 없습니다. 쓸 수 있는 명령: { $subcommands }
call-unknown-option = `{ $argument }` 옵션은 없습니다.
call-negative = 옵션에 음수는 쓸 수 없습니다.
call-extra-argument = 인자가 너무 많습니다: `{ $argument }`. 이름에 공백이 있다면 따옴표로 묶어 주세요.
call-missing = 빠진 인자가 있습니다: { $argument }
call-needs-value = { $argument }에 값이 필요합니다.
call-bad-value = { $argument }에 `{ $value }` 값은 쓸 수 없습니다: { $reason }
call-takes-no-value = { $argument } 옵션은 값을 받지 않습니다.
call-repeated = { $argument } 옵션은 한 번만 쓸 수 있습니다.
call-conflict = 함께 쓸 수 없는 인자입니다: { $argument }, { $other }
call-not-text = 인자에 유니코드로 읽을 수 없는 글자가 있습니다.
call-unclear = 명령을 잘못 입력했습니다.
call-did-you-mean = 혹시 이걸 쓰려고 했나요? { $command }
call-more = 예시는 `{ $command } --help`로 볼 수 있습니다.
call-unknown-language = BANRYE_LANG 값(`{ $value }`)을 알 수 없어 무시합니다. ko나 en으로 설정해 주세요.
value-choices = { $choices } 중에서 골라 주세요.
value-whole-number = 0 이상의 정수여야 합니다.
value-number = 숫자여야 합니다.
value-out-of-range = 너무 작거나 너무 큽니다.
