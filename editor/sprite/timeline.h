#pragma once

#include "editor/document/document.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QSpinBox;

namespace brick::editor {

class FrameStrip;

/// The chosen sprite's frames: which of them the tools work on, their order and times, and playing them.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Document& document);

    /// Follows the document. Signals nothing.
    void refresh();
    void setThumbnailHeight(int height);

    /// Never empty. The first is the one on the grid.
    const QList<int>& chosenFrames() const { return chosen_; }
    void choose(const QList<int>& frames);
    /// None unless it is playing.
    std::optional<int> playedFrame() const;
    bool showsOnionSkin() const;
    bool showsDither() const;

    const QList<QAction*>& menuActions() const { return menuActions_; }

signals:
    void aboutToChoose(const QList<int>& frames);
    void chosen();
    /// The played frame, or how frames are shown.
    void viewChanged();
    /// The keyboard should go back to the drawing.
    void typingFinished();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void makeActions();
    QWidget* makeTimeInputs();
    void showControls();
    void goToChangedFrame(const SpriteArt& art);
    QList<int> allFrames() const;
    void change(const SpriteArt& art, const QString& text, QList<int> frames);
    void addFrame();
    void addGlyphs();
    void duplicateFrames();
    void deleteFrames();
    void moveFrames(int by);
    void deriveFrames();
    void stepFrame(int by);
    void setTime(int ms);
    void play(int frame);

    Document& document_;
    /// The sprite as it was last shown, and its place in the pack.
    SpriteArt art_;
    int index_ = -1;
    QList<int> chosen_{0};
    QTimer playback_;
    int playedFrame_ = 0;

    FrameStrip* strip_;
    QCheckBox* isTimed_;
    QSpinBox* time_;
    QList<QAction*> menuActions_;
    struct {
        QAction *play, *add, *duplicate, *remove, *earlier, *later, *derive, *onion, *dither, *all;
    } actions_{};
};

} // namespace brick::editor
