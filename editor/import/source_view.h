#pragma once

#include "editor/formats/fit/fit.h"

#include <QWidget>

namespace brick::editor {

/// A file as its own program would show it, with a line round each part that becomes a frame or a glyph.
class SourceView : public QWidget {
    Q_OBJECT

public:
    SourceView();

    /// `fitted` is null while the choices give no result.
    void showFile(const formats::ParsedFile& parsed, const formats::Fitted* fitted);
    const QImage& image() const { return image_; }
    /// Such as "64×32 pixels, frames: 4".
    static QString describe(const formats::ParsedFile& parsed);

    QSize minimumSizeHint() const override { return {200, 150}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage image_;
    QList<QRect> cuts_;
    /// Notes fill the view, where a picture keeps its shape.
    bool stretches_ = false;
};

} // namespace brick::editor
