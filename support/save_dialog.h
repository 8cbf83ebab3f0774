#pragma once

#include <QString>

class QWidget;

namespace brick {

/// The one save dialog. `suggestion` is a name or a path, and its suffix is added to a name typed without
/// one. It asks before it gives a file that exists. Empty if the user cancels.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QString& filter);

} // namespace brick
