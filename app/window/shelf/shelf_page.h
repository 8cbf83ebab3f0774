#pragma once

#include "app/window/shelf/pack_preview.h"
#include "app/window/shelf/recent_packs.h"
#include "support/background_job.h"

#include <QScrollArea>

#include <optional>

class QGridLayout;

namespace brick::app {

class PackCard;

/// The Packs page: the recent packs, the examples and the templates, as cards. A pack's `source` is a file or
/// an example, or empty for the built-in pack.
class ShelfPage : public QScrollArea {
    Q_OBJECT

public:
    /// `openSource` gives the source of the pack that is open, if it has one.
    ShelfPage(emulator::Preferences& preferences, std::function<std::optional<QString>()> openSource);

    /// Reads the packs again, off the GUI thread. It does nothing while the page is hidden.
    void refresh();
    /// Scrolls to the templates, and gives the widget that holds them.
    QWidget& showTemplates();

    /// Wide enough for the examples to stand in one row. The window keeps its height.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void playRequested(const QString& source);
    void editRequested(const QString& source);
    void newRequested(const QString& key);
    void browseRequested();
    void tourRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Section {
        QWidget* widget = nullptr;
        QGridLayout* grid = nullptr;
        /// Each card's source, or its template's key.
        QStringList sources;
        QList<PackCard*> cards;
    };
    struct Made {
        QString source;
        bool isTemplate = false;
        PackPreview preview;
    };

    QLayout* makeHeader();
    Section addSection(const QString& title, const QString& hint);
    PackCard* addPack(Section& section, const QString& source, const QString& place = {});
    void listRecent();
    void forget(const QString& path);
    void take(const Made& made);
    void arrange();
    QList<PackCard*> cards() const { return recent_.cards + examples_.cards + templates_.cards; }
    void focusCard(PackCard* card);

    RecentPacks recentPacks_;
    std::function<std::optional<QString>()> openSource_;
    /// Of the pictures, in logical pixels.
    int dotSize_;
    Section recent_;
    Section examples_;
    Section templates_;
    BackgroundJob<Made> previews_;
};

} // namespace brick::app
