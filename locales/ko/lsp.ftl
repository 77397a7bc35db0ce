## banrye lsp

help-lsp = 편집기용 언어 서버(LSP)를 표준 입출력으로 실행합니다
help-lsp-examples = banrye lsp --lang ko
lsp-not-for-terminal = `banrye lsp`는 편집기가 실행하는 명령입니다. 터미널에서 저장할 때마다 채점하려면 `banrye check 문제 파일 --watch`를 쓰세요.
lsp-failed = 편집기가 보낸 메시지를 읽을 수 없습니다: { $error }
lsp-check = banrye로 채점: { $problem }
lsp-report = { $verdict }: 보고서 열기
lsp-fix = { $heading } { $code }
lsp-headline = { $verdict }: { $detail }
lsp-answers = 정답 { $expected }, 내 답 { $actual }
lsp-warning = { label-warning }: { $warning }
lsp-trust = 믿고 실행
lsp-distrust = 실행 안 함
lsp-no-file = 파일을 먼저 저장하고, 편집기에 열어 두세요.
lsp-no-problem = 이 파일은 채점할 수 없습니다. { $why }
lsp-no-report = 아직 보고서가 없습니다. 먼저 채점하세요.
