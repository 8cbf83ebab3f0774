#include "emulator/device_pixels.h"
#include "emulator/lcd/shader_lcd.h"
#include "support/literals.h"
#include "support/plugin.h"

#include <QOffscreenSurface>
#include <QOpenGLBuffer>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLWidget>

namespace brick::emulator {
namespace {

/// Paints the LCD with resources/shaders/lcd.frag. It must be made, used and deleted with one context
/// current.
class LcdProgram : protected QOpenGLFunctions {
public:
    LcdProgram() {
        initializeOpenGLFunctions();
        glGenTextures(kTextureCount, textures_.data());
        constexpr GLfloat kCorners[] = {0, 0, 1, 0, 0, 1, 1, 1};
        corners_.create();
        corners_.bind();
        corners_.allocate(kCorners, sizeof kCorners);
        corners_.release();
        if (program_.addCacheableShaderFromSourceFile(QOpenGLShader::Vertex, u":/shaders/lcd.vert"_s) &&
            program_.addCacheableShaderFromSourceFile(QOpenGLShader::Fragment, u":/shaders/lcd.frag"_s))
            program_.link();
    }

    ~LcdProgram() { glDeleteTextures(kTextureCount, textures_.data()); }
    Q_DISABLE_COPY_MOVE(LcdProgram)

    bool isLinked() const { return program_.isLinked(); }

    /// `viewport` counts from the bottom left, as OpenGL does.
    void draw(const LcdPicture& picture, const DotGrid& grid, const QRect& viewport) {
        program_.bind();
        upload(0, "inks", imageOf(picture.ink));
        upload(1, "papers", imageOf(picture.paper));
        upload(2, "gaps", imageOf(picture.gap));
        upload(3, "columns", imageOf(grid.columns(), grid.glass().width));
        upload(4, "rows", imageOf(grid.rows(), grid.glass().height));
        glActiveTexture(GL_TEXTURE0);
        program_.setUniformValue("cells", QSizeF(LcdPicture::kColumns, LcdPicture::kRows));

        corners_.bind();
        program_.enableAttributeArray("corner");
        program_.setAttributeBuffer("corner", GL_FLOAT, 0, 2);
        glDisable(GL_BLEND);
        glViewport(viewport.x(), viewport.y(), viewport.width(), viewport.height());
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        program_.disableAttributeArray("corner");
        corners_.release();
        program_.release();
    }

private:
    static constexpr int kTextureCount = 5;

    static QImage imageOf(const LcdPicture::Layer& layer) {
        return QImage(reinterpret_cast<const uchar*>(layer.data()), LcdPicture::kColumns, LcdPicture::kRows,
                      QImage::Format_ARGB32)
            .convertToFormat(QImage::Format_RGBA8888);
    }

    /// A texel for each pixel along the axis.
    static QImage imageOf(const DotGrid::Axis& axis, int length) {
        QImage image(length, 1, QImage::Format_RGBA8888);
        uchar* next = image.bits();
        for (const DotGrid::Band& band : axis)
            for (int pixel = 0; pixel < band.length; ++pixel)
                next = std::ranges::copy(std::array{band.cell, band.cover, band.ownShadow, band.priorShadow},
                                         next)
                           .out;
        return image;
    }

    void upload(int unit, const char* sampler, const QImage& image) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, textures_[unit]);
        for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
            glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
        for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, image.width(), image.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     image.constBits());
        program_.setUniformValue(sampler, unit);
    }

    QOpenGLShaderProgram program_;
    QOpenGLBuffer corners_;
    std::array<GLuint, kTextureCount> textures_{};
};

class ShaderWidget final : public QOpenGLWidget {
public:
    ShaderWidget(ShaderClient client, QWidget* parent) : QOpenGLWidget(parent), client_(std::move(client)) {}
    ~ShaderWidget() override { dropProgram(); }
    Q_DISABLE_COPY_MOVE(ShaderWidget)

protected:
    /// Called again, with a new context, whenever the widget moves to another window.
    void initializeGL() override {
        program_.emplace();
        contextDestroyed_ =
            connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &ShaderWidget::dropProgram);
    }

    void resizeEvent(QResizeEvent* event) override {
        QOpenGLWidget::resizeEvent(event);
        if (!isValid())
            client_.fail();
    }

    void paintGL() override {
        if (!program_ || !program_->isLinked()) {
            client_.fail();
            return;
        }
        QRect viewport = client_.glass();
        viewport.moveTop(deviceSizeOf(*this).height() - viewport.y() - viewport.height());
        program_->draw(client_.panel->model().picture(), client_.panel->grid(), viewport);

        QPainter painter(this);
        useDevicePixels(painter);
        client_.paintFront(painter);
    }

private:
    void dropProgram() {
        disconnect(contextDestroyed_);
        makeCurrent();
        program_.reset();
        doneCurrent();
    }

    ShaderClient client_;
    std::optional<LcdProgram> program_;
    QMetaObject::Connection contextDestroyed_;
};

/// A QOpenGLWidget crashes where there is no OpenGL, so everything is tried out of sight first.
bool isOpenGlUsable(bool allowsSoftware) {
    QOpenGLContext context;
    if (!context.create())
        return false;
    QOffscreenSurface surface;
    surface.create();
    if (!context.makeCurrent(&surface))
        return false;
    const QByteArray renderer(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    const bool isSoftware = renderer.contains("llvmpipe") || renderer.contains("softpipe");
    return (allowsSoftware || !isSoftware) &&
           context.functions()->hasOpenGLFeature(QOpenGLFunctions::Framebuffers) && LcdProgram().isLinked();
}

} // namespace

BRICKPHONE_PLUGIN_ENTRY QWidget* createShaderWidget(const ShaderClient& client, bool allowsSoftware,
                                                    QWidget* parent) {
    return isOpenGlUsable(allowsSoftware) ? new ShaderWidget(client, parent) : nullptr;
}

} // namespace brick::emulator
