"""
17780 새로운 게임

1. 1번 말부터 순서대로, 맨 아래에 있을 때만 이동
2. 흰색: 그대로 쌓기
3. 빨간색: 뒤집어서 쌓기
4. 파란색, 바깥: 방향 바꾸고 한 칸
"""
from collections import defaultdict

n, k = map(int, input().split())

# 바깥을 파란색으로 두른다
arr = [[2] * (n + 2)]
for _ in range(n):
    row = list(map(int, input().split()))
    arr.append([2] + row + [2])
arr.append([2] * (n + 2))

move = {
    1: (0, 1),
    2: (0, -1),
    3: (-1, 0),
    4: (1, 0),
}
opp = {
    1: 2,
    2: 1,
    3: 4,
    4: 3,
}

pos = {}
direction = {}
stacks = defaultdict(list)

for num in range(1, k + 1):
    i, j, d = map(int, input().split())
    pos[num] = (i, j)
    direction[num] = d
    stacks[(i, j)].append(num)

cnt = 0
flag = False

while cnt < 1000:
    cnt += 1

    for num in range(1, k + 1):
        ci, cj = pos[num]

        # 맨 아래가 아니면 넘어감
        if stacks[(ci, cj)][0] != num:
            continue

        di, dj = move[direction[num]]
        ni = ci + di
        nj = cj + dj

        # 파란색
        if arr[ni][nj] == 2:
            direction[num] = opp[direction[num]]
            di, dj = move[direction[num]]
            ni = ci + di
            nj = cj + dj

        # 또 파란색
        if arr[ni][nj] == 2:
            continue

        # 흰색
        if arr[ni][nj] == 0:
            tmp = stacks[(ci, cj)]
            for t in tmp:
                stacks[(ni, nj)].append(t)
                pos[t] = (ni, nj)
            stacks[(ci, cj)] = []

        # 빨간색
        elif arr[ni][nj] == 1:
            tmp = stacks[(ci, cj)]
            while tmp:
                t = tmp.pop()
                stacks[(ni, nj)].append(t)
                pos[t] = (ni, nj)

        # 종료 확인
        if len(stacks[(ni, nj)]) >= 4:
            flag = True
            break

    if flag:
        break

# for key in stacks:
#     print(key, stacks[key])

if flag:
    print(cnt)
else:
    print(-1)
