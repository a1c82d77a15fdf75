import java.util.*;

public class PlayerTracker {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<Charm> charms = new ArrayList<>();
        for (int n = in.nextInt(); n > 0; n--) {
            charms.add(new Charm(in.next().charAt(0), in.nextInt(), in.nextInt(), in.nextInt(), in.nextLine().trim()));
        }
        List<Player> players = new ArrayList<>();
        for (int n = in.nextInt(); n > 0; n--) {
            players.add(new Player(in.next(), in.nextInt(), in.nextInt()));
        }
        for (int n = in.nextInt(); n > 0; n--) {
            String name = in.next();
            int dx = in.nextInt(), dy = in.nextInt();
            Player mover = null;
            for (Player p : players) {
                if (p.name.equals(name)) mover = p;
            }
            if (mover.health < 1) continue;
            mover.x += dx;
            mover.y += dy;
            mover.health--;
            for (Iterator<Charm> it = charms.iterator(); it.hasNext(); ) {
                Charm c = it.next();
                if (c.x == mover.x && c.y == mover.y && !mover.hasCharm(c.id)) {
                    mover.charms.add(c);
                    mover.health += c.effect;
                    it.remove();
                }
            }
            for (Player other : players) {
                if (other == mover || other.x != mover.x || other.y != mover.y) continue;
                int sum = 0;
                for (Charm c : mover.charms) {
                    if (!other.hasCharm(c.id)) sum += c.effect;
                }
                other.health += sum;
            }
        }
        for (Player p : players) {
            System.out.println(p.name + " (" + p.x + "," + p.y + ") " + p.health);
            for (Charm c : p.charms) {
                System.out.println("+ " + c.id + " (" + c.x + "," + c.y + ") " + c.effect + " " + c.text);
            }
        }
    }
}

class Player {
    String name;
    int x, y, health = 100;
    List<Charm> charms = new ArrayList<>();

    Player(String name, int x, int y) {
        this.name = name;
        this.x = x;
        this.y = y;
    }

    boolean hasCharm(char id) {
        for (Charm c : charms) {
            if (c.id == id) return true;
        }
        return false;
    }
}

class Charm {
    char id;
    int x, y, effect;
    String text;

    Charm(char id, int x, int y, int effect, String text) {
        this.id = id;
        this.x = x;
        this.y = y;
        this.effect = effect;
        this.text = text;
    }
}
