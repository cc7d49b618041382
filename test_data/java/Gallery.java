package gallery;

import shapes.Shapes;
import shapes.Shapes.*;

// Checked alone, this lacks the package `shapes`, and whatever may come from there is unknown.
class Gallery extends Shapes<Box> {
    static class Frame implements Shape {
        int corners = SIDES;
    }

    int width(Unit wanted, Frame frame) {
        return wanted == unit ? length : frame.corners + Shape.SIDES;
    }
}
