#pragma once

// What a card shows of a pack. Making it runs the pack, so it belongs off the GUI thread.

#include <QImage>
#include <QString>

namespace brick::app {

struct PackPreview {
    enum class State { Loading, Ready, Damaged, Missing };

    State state = State::Loading;
    QString name;
    /// What it holds, in a few words.
    QString summary;
    /// Its description, or what is wrong with it.
    QString detail;
    /// Its first screen, in its own colours. Null if it cannot be read at all.
    QImage picture;
};

/// The size of a picture whose dots are one pixel.
inline constexpr QSize kPreviewDots(86, 50);

/// `source` is a file or an example; empty for the built-in pack.
PackPreview previewPack(const QString& source, int dotWidth);
/// The picture for one of editor::packTemplates().
QImage previewTemplate(const QString& key, int dotWidth);

} // namespace brick::app
