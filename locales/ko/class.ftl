## 여러 파일

check-skipped = 건너뜀
check-faulty-problem = 문제를 열 수 없었습니다. 위의 오류를 보세요.
check-guessed = 파일 이름으로는 언어를 알 수 없어서 { $language } 코드로 보고 채점했습니다. 확장자를 .{ $ending } 형식으로 바꿔 저장하세요.
check-guess-failed = 파일 이름으로는 언어를 알 수 없고, { $language } 코드로 보면 컴파일되지 않습니다. .{ $ending }처럼 언어에 맞는 확장자로 저장하세요.
check-summary-unchanged = 바뀌지 않은 파일 { $files }개는 지난 결과를 그대로 썼습니다. --seed를 바꾸면 다시 채점합니다.
check-summary-unknown = 어떤 문제인지 몰라서 건너뛴 파일이 { $first } 등 { $files }개입니다. 목록은 --csv로 볼 수 있습니다. 파일 이름에 문제 번호가 있어야 하고, 백준 문제는 `banrye collection add`로 많이 받을 수 있습니다.
check-time-left = 남은 파일 { $files }개, 약 { $minutes }분. Ctrl-C로 멈춰도 결과는 남습니다.
check-not-reached = 차례가 오기 전에 채점을 멈췄습니다.
check-stopped = 파일 { $count }개를 남기고 멈췄습니다. 같은 명령을 다시 실행하면 이어서 채점합니다.
check-cancelled = 채점을 취소했습니다.

skip-no-problem = 경로로는 어떤 문제인지 알 수 없습니다. 파일 이름에 문제 번호를 넣거나, 문제를 먼저 적으세요.
skip-unknown = { $problem } 문제는 내장되어 있지 않고 문제 모음에도 없습니다. 백준 문제는 `banrye collection add`로 많이 받을 수 있습니다.
skip-ambiguous = 경로에 맞는 문제가 여럿입니다: { $problems }
skip-other = 경로로 보아 다른 문제의 풀이입니다: { $problem }
skip-guess =
    경로만 보고 { $problem } 문제로 짐작했는데, 예제를 하나도 통과하지 못합니다. 이 문제의 풀이가 맞다면 이렇게 채점하세요.
    { $command }
skip-own = 풀이가 아니라 문제에 딸린 프로그램입니다.
skip-language = --language로 고른 언어가 아닙니다.

class-title = 채점 결과
class-causes = 같은 식으로 틀린 풀이와 그 반례
class-column-file = 파일
class-column-problem = 문제
class-column-verdict = 결과
class-column-cases = 케이스 수
class-column-cause = 원인
class-column-actual = 풀이의 답
class-column-untested = 시험하지 못한 것
class-column-warnings = 주의
class-cause =
    { $id ->
        [compile_error] 컴파일되지 않습니다.
        [runtime_error] 실행 도중에 죽습니다.
        [time_limit] 너무 느리거나 끝나지 않습니다.
        [memory_limit] 메모리를 너무 많이 씁니다.
        [output_limit] 출력이 너무 많습니다.
       *[wrong_answer] 답이 틀립니다.
    }
class-cause-crash = 실행 도중에 에러가 납니다: { $error }
class-alike =
    { $cause } { $count ->
        [1] 똑같이 틀리는 다른 풀이는 없습니다.
       *[other] 모두 같은 케이스에서 똑같이 틀립니다.
    }
class-repair = { $heading }{ $lines }

## 샌드박스

sandbox-unavailable = 이 컴퓨터에서는 --sandbox를 적용할 수 없어서({ $cause }) 아무것도 실행하지 않았습니다. Landlock과 seccomp가 켜진 Linux 6.2 이상이 필요합니다. Linux 가상 머신이나 GitHub Actions에서 채점하거나, 믿을 수 있는 코드라면 --sandbox를 빼세요.
sandbox-ask =
    이 컴퓨터에서는 샌드박스를 쓸 수 없어서 { $folder } 폴더의 프로그램이 내 권한으로 실행됩니다. 내 파일을 읽거나 지울 수도 있습니다.
    믿을 수 있는 폴더인가요? 한 번 허락하면 다시 묻지 않습니다.
sandbox-ask-terminal = { $question } [y/N]
sandbox-not-allowed = 이 컴퓨터에서는 샌드박스를 쓸 수 없어서 { $folder } 폴더의 프로그램을 실행하지 않았습니다. 믿을 수 있는 코드라면 --no-sandbox를 붙이세요.
sandbox-link = 링크 파일이라 샌드박스에서는 따라가지 않습니다. 믿을 수 있는 파일이라면 --no-sandbox를 붙이세요.
sandbox-refused = 프로그램이 하려던 일이 거부되었습니다. 샌드박스에서는 네트워크를 쓰거나, 다른 풀이를 읽거나, 자기 작업 폴더 밖에 쓸 수 없습니다. 믿을 수 있는 코드라면 --no-sandbox를 붙이세요.
sandbox-withheld = 다른 풀이나 폴더 밖의 파일을 include하는데, 샌드박스에서는 그런 파일을 읽을 수 없습니다. 믿을 수 있는 코드라면 --no-sandbox를 붙이세요.
