## Why no input could be made.

generate-limit-unmet = 제한을 모두 만족하는 입력을 찾지 못했습니다. 가장 자주 어긋난 제한은 `{ $limit }`입니다.
generate-no-input = 이 입력 형식으로는 제한을 만족하는 입력을 찾지 못했습니다.
generate-hint-unmet = 서로 모순되는 제한이 없는지 문제 지문과 비교해 보세요. 제한이 맞는데 무작위로 맞추기 어려운 조건이라면, 그 제한을 느슨하게 고치고 `validator`로 검사하세요.

## Each follows "when" in English, and precedes "경우" in Korean. `$many` is 1 for a repeated name.

fact-at-least = { $many ->
        [0] { JOSA($name, "이", "가") } { GROUPED($value) } 이상인
       *[1] { $name } 중에 { GROUPED($value) } 이상인 값이 있는
    }
fact-at-most = { $many ->
        [0] { JOSA($name, "이", "가") } { GROUPED($value) } 이하인
       *[1] { $name } 중에 { GROUPED($value) } 이하인 값이 있는
    }
fact-as-low-as-minus = { $many ->
        [0] { JOSA($name, "이", "가") } -{ GROUPED($value) } 이하인
       *[1] { $name } 중에 -{ GROUPED($value) } 이하인 값이 있는
    }
fact-negative = { $many ->
        [0] { JOSA($name, "이", "가") } 음수인
       *[1] { $name } 중에 음수가 있는
    }
fact-is = { $many ->
        [0] { JOSA($name, "이", "가") } { $what }인
       *[1] { $name } 중에 { JOSA($what, "이", "가") } 있는
    }
fact-odd = { $many ->
        [0] { JOSA($name, "이", "가") } 홀수인
       *[1] { $name } 중에 홀수가 있는
    }
fact-even = { $many ->
        [0] { JOSA($name, "이", "가") } 짝수인
       *[1] { $name } 중에 짝수가 있는
    }
fact-equals = { $many ->
        [0] { JOSA($name, "과", "와") } { JOSA($other, "이", "가") } 같은
       *[1] { $name } 중에 { JOSA($other, "과", "와") } 같은 값이 있는
    }
fact-exceeds = { $many ->
        [0] { JOSA($name, "이", "가") } { $other }보다 큰
       *[1] { $name } 중에 { $other }보다 큰 값이 있는
    }
fact-differs = { $many ->
        [0] { JOSA($name, "과", "와") } { JOSA($other, "이", "가") } 다른
       *[1] { $name } 중에 { JOSA($other, "과", "와") } 다른 값이 있는
    }
fact-row = 입력의 한 줄
fact-rows = 입력된 줄들
fact-all-negative = { $name }의 값이 모두 음수인
fact-sum-past-32-bits = { $name }의 합이 int(32비트) 범위를 넘는
fact-repeated = { $name }에 중복된 값이 있는
fact-equal-neighbours = { $name }에 같은 값이 연달아 나오는
fact-all-equal = { $name }의 값이 모두 같은
fact-unsorted = { JOSA($name, "이", "가") } 오름차순이 아닌
fact-sorted = { JOSA($name, "이", "가") } 오름차순인
fact-descending = { JOSA($name, "이", "가") } 내림차순인
fact-largest-first = { $name }의 첫 번째 값이 최댓값인
fact-largest-last = { $name }의 마지막 값이 최댓값인
fact-largest-repeated = { $name }의 최댓값이 여러 개인
fact-as-long-as = { $name }의 길이가 { GROUPED($value) } 이상인
fact-as-short-as = { $name }의 길이가 { GROUPED($value) } 이하인
fact-odd-length = { $name }의 길이가 홀수인
fact-even-length = { $name }의 길이가 짝수인
fact-repeated-letter = { $name }에 같은 문자가 두 번 이상 나오는
fact-double-letter = { $name }에 같은 문자가 연달아 나오는
fact-space = { $name }에 공백이 있는
fact-two-spaces = { $name }에 공백이 연달아 나오는
fact-edge-space = { JOSA($name, "이", "가") } 공백으로 시작하거나 끝나는
fact-capital = { $name }에 대문자가 있는
fact-digit = { $name }에 숫자가 있는
fact-letter = { $name }에 `{ $what }` 문자가 있는
fact-parallel = 같은 { $from }, { $to } 쌍이 순서와 상관없이 두 번 이상 나오는
fact-cycle = { $from }-{ $to } 간선이 방향을 무시했을 때 사이클을 이루는
fact-disconnected = 그래프가 하나로 이어져 있지 않은
fact-degree = 간선이 { GROUPED($value) }개 이상 연결된 정점이 있는
fact-line = `{ $line }` 줄이 있는
fact-lines = `{ $line }` 줄이 { GROUPED($value) }개 이상인

## Of an input that no layout describes

fact-text-negative = 입력에 음수가 있는
fact-text-repeat = 입력의 한 줄에 같은 값이 두 번 나오는
fact-text-zero = 입력에 0이 있는
fact-text-first-at-least = 입력의 첫 번째 수가 { GROUPED($value) } 이상인
fact-text-first-at-most = 입력의 첫 번째 수가 { GROUPED($value) } 이하인
fact-text-number = 입력에 { GROUPED($value) } 이상인 수가 있는
fact-text-lines = 입력이 { GROUPED($value) }줄 이상인
