## How a run ended

run-exit-code = 종료 코드 { JOSA($code, "으로", "로") } 끝났습니다. 채점 사이트는 종료 코드가 0이 아니면 런타임 에러로 처리합니다.
run-exit-in-function = 함수가 값을 반환하기 전에 프로그램이 종료되었습니다.
run-bad-access = 잘못된 메모리에 접근했습니다({ $name }). 범위를 벗어난 인덱스, 잘못된 포인터, 끝나지 않는 재귀가 흔한 원인입니다.
run-bad-division = 0으로 나누었습니다({ $name }).
run-aborted = 실행이 중단되었습니다({ $name }). 처리하지 않은 예외, assert 실패, 메모리 손상이 흔한 원인입니다.
run-bad-instruction = 실행되면 안 되는 코드에 도달했습니다({ $name }). 값을 반환해야 하는 함수가 return 없이 끝나지 않는지 확인하세요.
run-signal = { $signal }번 시그널을 받아 종료되었습니다.

## Why a program cannot be judged

run-no-source = 채점할 프로그램이 없습니다. 파일을 지정하거나 --cmd로 실행 명령을 알려 주세요.
run-unknown-language = 어떤 언어로 쓴 프로그램인지 알 수 없습니다. --language로 { $known } 중 하나를 지정하거나 --cmd로 실행하세요.
run-no-toolchain = `{ $program }` 명령을 찾지 못해 프로그램을 실행할 수 없습니다. { $how }
run-no-module = `{ $module }` 모듈이 설치되어 있지 않습니다. `{ $command }` 명령으로 설치하세요. 쓰지 않는 모듈이거나 오타라면 import를 지우거나 고치면 됩니다.
run-no-own-module = 프로그램이 불러오는 `{ $module }` 모듈을 찾지 못했습니다. 채점 사이트에는 파일 하나만 제출하므로, 필요한 코드를 이 파일로 옮기거나 불러오는 줄을 지우세요. 직접 빌드한 프로그램은 --cmd로 실행할 수 있습니다.
run-relative-import = 프로젝트 안에서만 통하는 방식으로 다른 파일을 불러옵니다. 채점 사이트에는 파일 하나만 제출하므로, 필요한 코드를 이 파일로 옮기거나 --cmd로 실행하세요.
run-no-data-file = 프로그램이 여는 파일을 banrye가 준비하지 못했습니다({ $error }). 채점 사이트에서처럼 표준 입력으로 읽도록 고치세요.
run-no-function = 채점 사이트가 호출할 함수가 파일에 없습니다. 함수는 이런 모양이어야 합니다: { $signature }
run-no-function-here = 이 언어로는 `main`에서 표준 입력을 읽고 답을 출력해야 합니다.
run-no-main = 파일에 `main`이 없습니다. 이 문제는 표준 입력을 읽는 프로그램으로 풀어야 합니다.
run-cannot-start = `{ $program }` 실행에 실패했습니다: { $error }
run-tool-broken = 풀이와 관계없는 이유로 `{ $tool }` 실행에 실패했습니다. 제대로 설치되어 있는지 확인하세요.
    { $log }
run-tool-overran = `{ $tool }` 빌드에 시간이나 메모리가 너무 많이 듭니다.
run-no-scratch = 임시 폴더({ $folder })를 쓸 수 없습니다: { $error }
run-bad-command = { $option } 명령이 비어 있거나 따옴표가 닫히지 않았습니다: { $command }
run-no-command = `{ $program }` 명령을 찾지 못했습니다. 이름이 맞는지, 설치되어 있는지 확인하세요.
run-command-not-runnable = `{ $program }` 파일은 그대로 실행할 수 없습니다. 현재 폴더의 프로그램이면 앞에 `./`를 붙이고 실행 권한을 확인하세요. 스크립트라면 앞에 인터프리터를 적으세요.
run-command-needs-file = { $option }에 `{ "{}" }`가 있지만 그 자리에 넣을 파일이 없습니다.
source-not-text = 소스 코드 파일이 아니거나 읽을 수 없는 인코딩입니다. UTF-8로 다시 저장하고, 컴파일된 프로그램이라면 --cmd로 실행하세요.
source-web-page = 프로그램이 아니라 웹 페이지입니다. 코드 대신 오류 페이지가 저장된 것 같으니 코드를 다시 복사해 오세요.
source-narrow-long = 이 컴파일러의 `long`은 32비트여서 64비트인 채점 사이트와 다른데, `long long`으로 바꾸면 컴파일되지 않습니다. `long long`만 쓰도록 고쳐 주세요.
source-too-large = { $path }: { $mib } MiB가 넘어서 풀이 파일로 볼 수 없습니다.
source-empty = 파일에 코드가 없습니다. 저장했는지 확인하세요.

## What to change before submitting

source-reads-file = { $line }번째 줄에서 `{ $file }` 파일을 읽습니다. banrye는 입력을 그 파일에 넣어 주었지만 채점 사이트에는 그런 파일이 없으니, 제출할 코드라면 표준 입력으로 바꾸세요.
source-writes-file = { $line }번째 줄에서 `{ $file }` 파일에 씁니다. 채점 사이트는 표준 출력만 보니, 제출할 코드라면 답을 표준 출력으로 내도록 바꾸세요.
source-odd-space = { $line }번째 줄에 보이지 않는 특수 문자가 있습니다. 웹 페이지에서 복사한 코드에 흔합니다. banrye는 모두 무시했지만, 제출할 코드라면 그 공백을 다시 입력하세요.
source-last-definition = `{ $name }` 함수가 여러 번 정의되어 있습니다. 채점 사이트가 호출할 수 있는 마지막 정의({ $line }번째 줄)로 채점했습니다. 제출할 때는 하나만 남기세요.
source-top-level-call = { $line }번째 줄은 함수 밖에서 `{ $name }` 함수를 호출합니다. 전역 변수가 바뀔 수 있어 banrye는 건너뛰었습니다. 제출할 코드라면 지우세요.
source-top-level-error = 함수 밖에 있는 { $line }번째 줄에서 오류가 납니다({ $error }). banrye는 건너뛰었지만, 제출할 코드라면 지우세요.
source-judged-through-stdin = 채점 사이트처럼 함수만 호출하면 답이 나오지 않아, 프로그램 전체를 표준 입력으로 채점했습니다.
source-class-name = 클래스 이름이 `{ $name }`입니다. 제출할 코드라면 최상위 클래스 `{ $expected }`으로 바꾸세요.
source-package = 제출할 코드라면 { $line }번째 줄의 `package` 선언을 지우세요.
source-unused-import = { $line }번째 줄에서 import한 `{ $name }` 클래스는 쓰이지 않고 채점 사이트에도 없습니다. 제출할 코드라면 지우세요.
source-borrowed-class = `{ $name }` 클래스는 같은 폴더의 다른 파일에 있습니다. 제출할 코드라면 이 파일로 복사하세요.
source-own-main = 채점 사이트가 `main`을 따로 붙이므로 { $line }번째 줄의 `main`은 실행하지 않았습니다. 제출할 코드라면 지우세요.
source-void-main = { $line }번째 줄의 `void main`은 채점 사이트에서 컴파일 에러나 런타임 에러가 됩니다. 제출할 코드라면 `int main`으로 바꾸세요.
source-windows-only = { $line }번째 줄에 Windows 전용 기능(`{ $name }`)이 있습니다. banrye는 대신 처리했지만, 제출할 코드라면 지우거나 표준 기능으로 바꾸세요.
run-no-method = LeetCode가 호출할 메서드가 파일에 없습니다. `class Solution`에 이 인자를 받는 메서드가 있어야 합니다: { $parameters }
run-no-nodes = 연결 리스트나 트리를 주고받는 문제는 지원하지 않습니다.
run-no-result = `{ $name }` 메서드가 값을 반환하지 않습니다. `return`을 빠뜨렸다면 넣어 주세요. 인자를 직접 고쳐서 답하는 문제는 지원하지 않습니다.
