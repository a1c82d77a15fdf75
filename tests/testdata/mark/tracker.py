class Player:
    def __init__(self, name, x, y):
        self.name, self.x, self.y = name, x, y
        self.health = 100
        self.charms = []

    def has(self, letter):
        return any(charm[0] == letter for charm in self.charms)


def main():
    charms = []
    for _ in range(int(input())):
        letter, x, y, effect, text = input().split(" ", 4)
        charms.append((letter, int(x), int(y), int(effect), text))
    players = {}
    for _ in range(int(input())):
        name, x, y = input().split()
        players[name] = Player(name, int(x), int(y))
    for _ in range(int(input())):
        name, dx, dy = input().split()
        mover = players[name]
        if mover.health < 1:
            continue
        mover.x += int(dx)
        mover.y += int(dy)
        mover.health -= 1
        for charm in list(charms):
            if charm[1:3] == (mover.x, mover.y) and not mover.has(charm[0]):
                mover.charms.append(charm)
                mover.health += charm[3]
                charms.remove(charm)
        for other in players.values():
            if other is not mover and (other.x, other.y) == (mover.x, mover.y):
                other.health += sum(charm[3] for charm in mover.charms if not other.has(charm[0]))
    for player in players.values():
        print(f"{player.name} ({player.x},{player.y}) {player.health}")
        for letter, x, y, effect, text in player.charms:
            print(f"+ {letter} ({x},{y}) {effect} {text}")


if __name__ == "__main__":
    main()
