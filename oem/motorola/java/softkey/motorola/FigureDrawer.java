package softkey.motorola;

import com.motorola.graphics.j3d.Effect3D;
import com.motorola.graphics.j3d.Figure;
import com.motorola.graphics.j3d.FigureLayout;
import javax.microedition.lcdui.Graphics;
import softkey.vm.Machine;

/** How a Graphics reaches the insides of com.motorola.graphics.j3d. */
public abstract class FigureDrawer {
    public static final FigureDrawer INSTANCE =
            (FigureDrawer) Machine.instantiateHelper("com.motorola.graphics.j3d.EngineFigureDrawer");

    public abstract void draw(Graphics g, Figure figure, int x, int y, FigureLayout layout, Effect3D effect);
}
