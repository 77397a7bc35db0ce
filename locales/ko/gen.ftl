help-gen = 문제의 제한에 맞는 입력을 만들어 출력하거나 테스트 폴더를 만듭니다
help-gen-problem = `banrye problems`에 나오는 이름, 문제 번호, 문제 폴더, 또는 problem.toml
help-gen-seed = 시드. 시드가 같으면 같은 입력이 나옵니다
help-gen-count = 만들 입력의 수(기본 1, --out이면 100)
help-gen-out = 이 폴더에 이름.in과 이름.out을 만듭니다. 있는 파일은 덮어쓰지 않습니다
help-gen-no-sandbox = 문제 모음의 프로그램을 내 권한으로 실행합니다
help-gen-examples =
    banrye gen snake --seed 7
    banrye gen crane --out test --count 200
gen-written = { $folder } 폴더에 테스트 { $count }개를 만들었습니다.
gen-suite-is-larger = 꼭 들어가는 기본 테스트가 { $count }개라서, 요청한 것보다 많이 만들었습니다.
gen-would-overwrite = { $path } 파일이 이미 있어서 아무것도 만들지 않았습니다. 다른 폴더를 지정하세요.
gen-not-a-folder = { $path }: 폴더가 아닙니다.
