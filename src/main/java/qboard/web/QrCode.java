package qboard.web;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import java.util.Map;

/** Draws a link for a phone to scan. */
public final class QrCode {
    /** The light border that a phone needs round the code, in modules. */
    private static final int QUIET_ZONE = 3;

    private QrCode() {}

    public static String svg(String text) throws WriterException {
        BitMatrix modules =
                new QRCodeWriter().encode(text, BarcodeFormat.QR_CODE, 0, 0, Map.of(EncodeHintType.MARGIN, QUIET_ZONE));
        StringBuilder path = new StringBuilder();
        for (int y = 0; y < modules.getHeight(); y++) {
            for (int x = 0; x < modules.getWidth(); x++) {
                path.append(modules.get(x, y) ? "M" + x + " " + y + "h1v1h-1z" : "");
            }
        }
        return """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1$s %1$s" shape-rendering="crispEdges">\
                <rect width="%1$s" height="%1$s" fill="#fff"/><path d="%2$s"/></svg>
                """.formatted(modules.getWidth(), path);
    }
}
