#include "cube/view/cube_gif.h"

#include "cube/view/cube_painter.h"
#include "cube/view/median_cut.h"
#include "support/gif_writer.h"

#include <QCoreApplication>

namespace brick::cube {

Result<QByteArray> toGif(Show show, const Camera& camera, const std::function<bool(int)>& proceed,
                         int frames) {
    constexpr int kPixels = 360;
    constexpr int kShowFramesInOne = 2;
    CubePainter cubePainter(kPixels, camera);
    GifWriter writer({kPixels, kPixels});
    for (int done = 0; done < frames; ++done) {
        if (!proceed(done))
            return Problem{QCoreApplication::translate("GifExport", "cancelled")};
        for (int skipped = 0; skipped < kShowFramesInOne; ++skipped)
            show.advance();
        Frame frame;
        show.draw(frame);
        writer.addFrame(withOwnPalette(cubePainter.paint(frame, &show.game())),
                        kShowFramesInOne * kFrameMs / 10);
    }
    return writer.finish();
}

} // namespace brick::cube
