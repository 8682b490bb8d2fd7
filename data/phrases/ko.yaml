# Korean. Written for wordlebot; MIT. README.md explains the format.
decline:
  - ['(모두 )?(거부|거절)|동의하지 않음|괜찮습니다|나중에( 하기)?|취소|건너뛰기', '모두 거부', '구독 취소']
close:
  - ['(광고 |창 )?닫기', '닫기', '계정 닫기']
start:
  - ['(게임 )?시작(하기)?|플레이', '게임 시작', '무료 체험 시작']
submit:
  - ['입력|제출(하기)?', '제출', '주문 제출']
