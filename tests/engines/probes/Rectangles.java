import java.awt.Rectangle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import javafx.geometry.BoundingBox;

class Rectangles {
    static <T> String answers(List<T> boxes, BiPredicate<T, T> call) {
        var line = new StringBuilder("|");
        for (T a : boxes) for (T b : boxes) line.append(call.test(a, b) ? 1 : 0);
        return line.toString();
    }

    public static void main(String[] args) throws Exception {
        var numbers = Files.lines(Path.of("boxes.txt"))
            .map(line -> Arrays.stream(line.split(" ")).mapToDouble(Double::parseDouble).toArray())
            .toList();

        var awt = numbers.stream()
            .map(n -> new Rectangle((int) n[0], (int) n[1], (int) n[2], (int) n[3]))
            .toList();
        System.out.println("Java AWT|" + System.getProperty("java.version")
            + "|Rectangle.intersects, contains"
            + answers(awt, Rectangle::intersects) + answers(awt, Rectangle::contains));

        var fx = numbers.stream().map(n -> new BoundingBox(n[0], n[1], n[2], n[3])).toList();
        System.out.println("JavaFX|" + com.sun.javafx.runtime.VersionInfo.getVersion().split("-")[0]
            + "|Bounds.intersects, contains"
            + answers(fx, BoundingBox::intersects) + answers(fx, BoundingBox::contains));
    }
}
