#pragma once

// Choices as the options of the `import` command, which is also how a link stores them.

#include "editor/formats/fit/fit.h"

namespace brick::editor::formats {

/// Each is "--name=value" or "--flag". A wrong one throws a Failure of wrong usage.
class ImportOptions {
public:
    explicit ImportOptions(const QStringList& options);

    /// Those that can be judged without the file.
    Choices choices() const;
    /// Adds those that name parts of the file.
    void pickParts(const ParsedFile& parsed, Choices& choices) const;

    /// The inverse, for what decides an asset's content.
    static QStringList of(const Choices& choices, const ParsedFile& parsed);

private:
    std::optional<int> number(const QString& option, int lowest, int highest) const;
    std::optional<int> choice(const QString& option, const QStringList& names) const;
    QStringList matched(const QString& option, const QString& pattern, const QString& example) const;
    std::optional<QPoint> pair(const QString& option, const QString& pattern, const QString& example) const;
    std::optional<Colour> colour(const QString& option) const;
    std::optional<QList<int>> indices(const QString& option, const QStringList& names) const;

    QMap<QString, QString> values_;
};

} // namespace brick::editor::formats
