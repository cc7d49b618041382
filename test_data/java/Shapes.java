package shapes;

import static shapes.Shapes.Unit.*;

public class Shapes<T extends Shapes.Shape> {
    public enum Unit { INCH, METRE }

    public interface Shape { int SIDES = 0; }

    public record Box(int side) implements Shape {
        public Box { if (side < SIDES) side = 0; }
    }

    interface Scale { int apply(int length); }

    protected Unit unit = METRE;
    protected int length;

    int measure(T shape, Shape[][] rows) {
        if (!(shape instanceof Box box)) return length;
        search:
        for (Shape[] row : rows) {
            for (Shape other : row) {
                if (other == box) break search;
            }
        }
        int length = unit == INCH ? 1 : 39;
        Scale twice = n -> 2 * n * length;
        return twice.apply(length);
    }

    Scale scale(int factor) {
        class Fixed { int offset = factor; }
        return new Scale() {
            final Fixed fixed = new Fixed();
            public int apply(int length) { return factor * length + fixed.offset; }
        };
    }
}
