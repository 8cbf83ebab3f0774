#pragma once

#include "editor/formats/fit/fit.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace brick::editor {

/// The choices that suit one file. Those that the user has not touched go on following the defaults.
class ChoiceForm : public QWidget {
    Q_OBJECT

public:
    explicit ChoiceForm(const formats::ParsedFile& parsed);

    const formats::Choices& choices() const { return choices_; }
    /// Shows what fit() made of choices().
    void showEffective(const formats::Choices& effective);
    void moveBy(QPoint distance);
    void reset();
    /// The row in the list of tunes or assets that is to be previewed, counting ticked rows alone.
    int previewedRow() const;

signals:
    void changed();

private:
    using Choices = formats::Choices;
    using Condition = std::function<bool(const Choices&)>;

    void addPictureRows(const formats::Drawing& drawing);
    void addKindRows();
    void addSizeRows(QSize size);
    void addPartRows(const formats::Drawing& drawing);
    void addCharacterRow();
    void addBitOrderRow(const formats::PackedPictures& packed);
    void addPlacementRow();
    void addPaletteRows(const formats::Swatches& swatches);
    void addTuneRows(const formats::SongList& songList);
    void addLayerRow(const QList<formats::PictureLayer>& layers);
    void addAssetRow(const Pack& pack);

    // Each makes an input that shows `get` of the effective choices, and passes the user's edits to `set`.
    QComboBox* combo(const char* name, const QStringList& items, std::function<int(const Choices&)> get,
                     std::function<void(int)> set);
    QSpinBox* spin(const char* name, int lowest, int highest, std::function<int(const Choices&)> get,
                   std::function<void(int)> set);
    QListWidget* checkList(const char* name, const QStringList& items,
                           std::function<QList<int>(const Choices&)> get,
                           std::function<void(const QList<int>&)> set);
    QLineEdit* textField(const char* name, std::optional<QString> Choices::*choice);

    /// The row is there only while `isShown`, if that is given.
    void addRow(const QString& label, const QList<QWidget*>& inputs, const Condition& isShown = {});
    void addCheckRow(const char* name, const QString& text, bool Choices::*choice, bool tickedValue,
                     const Condition& isShown = {});
    /// What follows from a choice is proposed anew when that choice changes.
    void forgetGeometry();
    void edit(const std::function<void()>& change);

    QFormLayout* layout_;
    Choices choices_;
    Choices effective_;
    QList<std::function<void()>> refreshers_;
    QListWidget* list_ = nullptr;
    bool isRefreshing_ = false;
};

} // namespace brick::editor
