/** No key does anything. Its one button is in a corner. */
public class Touch extends Subject {
    void onTap(int percentX, int percentY) {
        if (percentX > 75 && percentY > 80) {
            show("Tapped");
        }
    }
}
