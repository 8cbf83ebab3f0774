// Mazes whose cells are fields: a spreadsheet's or a map editor's CSV, and lists in JSON, Python or C.

#include "editor/formats/maps/map_formats.h"
#include "editor/formats/maps/text_grid.h"
#include "support/literals.h"

#include <QMap>
#include <QRegularExpression>

#include <numeric>

namespace brick::editor::formats {
namespace {

struct TableRow {
    QStringList fields;
    qsizetype line = 0;
};

struct Table {
    QList<TableRow> rows;
    QStringList remarks;
};

/// Without its quotes, and with truth values and numbers such as 1.0 as whole numbers.
QString plainField(QStringView field) {
    field = field.trimmed();
    if (field.size() >= 2 && field.front() == field.back() && QStringView(u"\"'").contains(field.front()))
        field = field.sliced(1, field.size() - 2);
    if (field.compare(u"true", Qt::CaseInsensitive) == 0 || field.compare(u"false", Qt::CaseInsensitive) == 0)
        return field.size() == 4 ? u"1"_s : u"0"_s;
    bool isNumber = false;
    const double number =
        field.size() > 1 && (field.contains(u'.') || field.contains(u'+')) ? field.toDouble(&isNumber) : 0;
    return isNumber && std::abs(number) < 1e9 && number == int(number) ? QString::number(int(number))
                                                                       : field.toString();
}

QStringList fieldsOf(const QString& line, QChar separator) {
    QStringList fields = (separator == u' ' ? line.simplified() : line).split(separator);
    for (QString& field : fields)
        field = plainField(field);
    return fields;
}

bool isNumberField(const QString& field) {
    bool isNumber = false;
    field.toLongLong(&isNumber);
    return isNumber;
}

bool isCellField(const QString& field) {
    return field.size() <= 1 || isNumberField(field) || cellsOf(field).size() == 1;
}

bool isCellBetween(const QString& field, QChar separator) {
    // Rows such as "1111  11" are typed cells.
    if (separator == u' ')
        return isNumberField(field) && field.size() <= 3 && (field.size() == 1 || field[0] != u'0');
    return isCellField(field);
}

/// A file's lines, sorted into rows and others.
struct SortedLines {
    QList<TableRow> rows;
    /// How much the other lines speak against a table.
    qsizetype doubt = 0;
    /// The first other line after a row.
    std::optional<qsizetype> interruption;
    /// A line between rows, or a row with a slip in it.
    std::optional<qsizetype> badLine;

    void add(const QString& line, qsizetype index, QChar separator) {
        checkLimit(line.count(separator), 16 * kMaxMapSide, Formats::tr("fields a line"));
        const QStringList fields = fieldsOf(line, separator);
        const qsizetype cells = std::ranges::count_if(
            fields, [&](const QString& field) { return isCellBetween(field, separator); });
        if (fields.size() > 1 && cells == fields.size()) {
            rows += {fields, index};
            badLine = badLine ? badLine : interruption;
            return;
        }
        if (line.trimmed().isEmpty() || line.startsWith(u"```"))
            return;
        doubt += hasWords(line) || line.contains(separator) ? 1 : 2;
        if (hasWords(line) && (line.startsWith(u"# ") || line.startsWith(u"//")))
            return;
        if (!badLine && fields.size() > 3 && (cells - fields.count(QString())) * 4 >= fields.size() * 3)
            badLine = index;
        if (!rows.isEmpty() && !interruption)
            interruption = index;
    }

    bool isTable(QChar separator) const {
        const auto hasCells = [](const TableRow& row) { return !row.fields.join(QString()).isEmpty(); };
        return rows.size() >= 2 && rows.size() >= doubt && std::ranges::any_of(rows, hasCells) &&
               (separator != u' ' || rows.last().fields.size() == rows[rows.size() / 2].fields.size());
    }
};

/// Lines of fields between commas, semicolons or tabs, or of numbers between spaces.
std::optional<Table> separatedTable(InputFile& input) {
    constexpr int kMostTitleLines = 20;
    const QList<QStringView> lines = input.lines();
    for (const QChar separator : QStringView(u",;\t ")) {
        SortedLines sorted;
        for (qsizetype index = 0;
             index < lines.size() && sorted.doubt <= sorted.rows.size() + kMostTitleLines; ++index)
            sorted.add(lines[index].toString(), index, separator);
        if (!sorted.isTable(separator))
            continue;
        if (sorted.badLine)
            refuse(Formats::tr("'%1' is not a row of the maze").arg(excerpt(lines[*sorted.badLine])),
                   placeOfLine(*sorted.badLine));
        Table table{sorted.rows};
        if (sorted.interruption)
            table.remarks +=
                Formats::tr("The text from line %1 on was left out.").arg(*sorted.interruption + 1);
        return table;
    }
    return std::nullopt;
}

/// The rows in a pair of brackets that has no others inside: one, or one for each string or line.
QList<TableRow> rowsInBrackets(const QString& inside, qsizetype line) {
    static const QRegularExpression string(uR"re("([^"\n]*+)"|'([^'\n]*+)')re"_s);
    QList<TableRow> rows;
    for (const QRegularExpressionMatch& match : string.globalMatch(inside)) {
        const QString text = match.captured(match.lastCapturedIndex());
        if (cellsOf(text).size() <= 1)
            break;
        TableRow& row = rows.emplace_back(TableRow{{}, line + rows.size()});
        for (const QChar cell : cellsOf(text))
            row.fields += cell;
    }
    if (!rows.isEmpty())
        return rows;
    for (const QString& text : inside.split(u'\n')) {
        QStringList fields = fieldsOf(text, inside.contains(u',') ? u',' : u' ');
        if (fields.last().isEmpty())
            fields.removeLast();
        if (!std::ranges::all_of(fields, isCellField))
            return {};
        if (!fields.isEmpty())
            rows += {fields, line};
        ++line;
    }
    return rows;
}

/// Code without its comments. A `#` starts one only where a word or a space follows.
QString withoutCodeComments(const QString& text) {
    static const QRegularExpression comment(
        uR"((?:"[^"\n]*+"|'[^'\n]*+')(*SKIP)(*FAIL)|//[^\n]*+|#[ a-z][^\n]*+|/\*(?:[^*\n]++|\*(?!/))*+\*/)"_s);
    return QString(text).remove(comment);
}

/// The largest list of lists, or of strings.
std::optional<Table> bracketedTable(const QString& text) {
    static const QRegularExpression innermost(uR"([[{(]([^][{}()]*+)[]})])"_s);
    static const QRegularExpression between(uR"(\A[\s,]*+\z)"_s);
    const QString code = withoutCodeComments(text);
    // Each is a run of neighbouring lists.
    QList<QList<QList<TableRow>>> runs;
    qsizetype end = 0;
    qsizetype line = 0;
    for (const QRegularExpressionMatch& match : innermost.globalMatch(code)) {
        const QString gap = code.sliced(end, match.capturedStart() - end);
        line += gap.count(u'\n');
        if (runs.isEmpty() || (!runs.last().isEmpty() && !gap.contains(between)))
            runs.emplace_back();
        if (const QList<TableRow> rows = rowsInBrackets(match.captured(1), line); !rows.isEmpty())
            runs.last().append(rows);
        line += match.capturedView().count(u'\n');
        end = match.capturedEnd();
    }

    Table largest;
    qsizetype mostFields = 0;
    int tables = 0;
    for (const QList<QList<TableRow>>& lists : std::as_const(runs)) {
        Table table;
        for (const QList<TableRow>& list : lists) {
            if (lists.size() == 1) {
                table.rows = list;
                break;
            }
            // A row may be spread over several lines.
            TableRow& row = table.rows.emplace_back(TableRow{{}, list.first().line});
            for (const TableRow& part : list)
                row.fields += part.fields;
        }
        if (table.rows.size() < 2 || table.rows.first().fields.size() < 2)
            continue;
        ++tables;
        if (const qsizetype fields = table.rows.size() * table.rows.first().fields.size();
            fields > mostFields) {
            mostFields = fields;
            largest = table;
        }
    }
    if (tables == 0)
        return std::nullopt;
    if (tables > 1 || code.count(u'=') + code.count(u':') > 1)
        largest.remarks +=
            Formats::tr("Only the grid at line %1 was read; the rest of the file was left out.")
                .arg(largest.rows.first().line + 1);
    return largest;
}

/// Such as 1, 2, 3, 4 or A, B, C, D, perhaps after an empty corner.
bool isNumbering(QStringList fields) {
    if (!fields.isEmpty() && fields.first().isEmpty())
        fields.removeFirst();
    const auto valueOf = [](const QString& field) -> qint64 {
        return isNumberField(field) ? field.toInt() : field.size() == 1 ? field[0].unicode() : 0;
    };
    for (qsizetype index = 1; index < fields.size(); ++index)
        if (valueOf(fields[index]) != valueOf(fields[index - 1]) + 1)
            return false;
    return fields.size() >= 4;
}

/// Drops what a spreadsheet or a program puts around the cells.
void trimTable(Table& table) {
    QList<TableRow>& rows = table.rows;
    const bool hasFloorSymbol = std::ranges::any_of(rows, [](const TableRow& row) {
        return (row.fields.contains(u"0") && !isNumbering(row.fields)) || row.fields.contains(u"-1") ||
               row.fields.contains(u".");
    });
    if (hasFloorSymbol) {
        for (TableRow& row : rows)
            while (!row.fields.isEmpty() && row.fields.last().isEmpty())
                row.fields.removeLast();
        rows.removeIf([](const TableRow& row) { return row.fields.isEmpty(); });
    }
    if (rows.size() > 2 && rows[0].fields.size() == 2 && rows[1].fields.size() > 2 &&
        std::ranges::all_of(rows[0].fields, isNumberField))
        rows.removeFirst(); // It gives the size.
    if (rows.size() > 2 && isNumbering(rows.first().fields)) {
        rows.removeFirst();
        table.remarks += Formats::tr("The first row numbers the columns, and was left out.");
    }
    QStringList firstColumn;
    for (const TableRow& row : std::as_const(rows))
        firstColumn += row.fields.value(0);
    const bool isNumbered = isNumbering(firstColumn);
    if (isNumbered)
        table.remarks += Formats::tr("The first column numbers the rows, and was left out.");
    if (isNumbered || (hasFloorSymbol && firstColumn.join(QString()).isEmpty()))
        for (TableRow& row : rows)
            row.fields = row.fields.mid(1);
}

/// How often each number occurs, away from the edge if `inset` is 1.
QMap<qint64, qsizetype> numberCounts(const Table& table, int inset = 0) {
    QMap<qint64, qsizetype> counts;
    for (qsizetype y = inset; y < table.rows.size() - inset; ++y)
        for (qsizetype x = inset; x < table.rows[y].fields.size() - inset; ++x)
            if (const QString& field = table.rows[y].fields[x]; isNumberField(field))
                ++counts[field.toLongLong()];
    return counts;
}

/// The number that stands for a free cell, if any does.
std::optional<qint64> floorNumber(Table& table, const QMap<qint64, qsizetype>& counts, bool hasEmptyFields) {
    std::optional<qint64> floor;
    // Tiled writes -1 where there is no tile, and counts its tiles from 0.
    if (counts.contains(-1) || counts.contains(0))
        floor = counts.contains(-1) ? -1 : 0;
    else if (const auto inside = numberCounts(table, 1);
             !hasEmptyFields && counts.size() > 1 && !inside.isEmpty())
        floor = std::max_element(inside.begin(), inside.end()).key();
    if (floor && (*floor != 0 || counts.size() > 2))
        table.remarks +=
            Formats::tr("%1 was taken as a free cell, and every other number as a wall.").arg(*floor);
    else if (!floor && counts.size() > 1)
        table.remarks += Formats::tr("Every number was taken as a wall.");
    return floor;
}

QChar cellOf(const QString& field) {
    const QString cells = cellsOf(field.trimmed());
    return cells.isEmpty() ? u'.' : cells.size() == 1 ? cells.front() : u'?';
}

/// Turns the fields into symbols. None if they are some other data, such as colours or measurements.
std::optional<QList<GridRow>> symbolRows(Table& table) {
    const QMap<qint64, qsizetype> counts = numberCounts(table);
    QList<qsizetype> frequencies = counts.values();
    std::ranges::sort(frequencies, std::greater());
    const qsizetype numbers = std::reduce(frequencies.begin(), frequencies.end());
    qsizetype filled = 0;
    bool hasEmptyFields = false;
    for (const TableRow& row : std::as_const(table.rows)) {
        filled += row.fields.size() - row.fields.count(QString());
        hasEmptyFields = hasEmptyFields || row.fields.contains(QString());
    }
    const bool isNumeric = numbers * 2 > filled;
    std::optional<qint64> floor;
    if (isNumeric) {
        const bool isMostlyTwoValues = (frequencies.value(0) + frequencies.value(1)) * 10 >= numbers * 6;
        const bool mayBeColours =
            table.rows.first().fields.size() <= 4 && counts.firstKey() >= 0 && counts.lastKey() > 9;
        if (!isMostlyTwoValues || mayBeColours)
            return std::nullopt;
        floor = floorNumber(table, counts, hasEmptyFields);
    }
    QList<GridRow> rows;
    QString sample;
    for (const TableRow& row : std::as_const(table.rows)) {
        QString cells;
        for (const QString& field : row.fields) {
            if (isNumeric && isNumberField(field))
                cells += field.toLongLong() == floor ? u'.' : u'#';
            else
                cells += cellOf(field);
        }
        sample += sample.size() < 20'000 ? cells : QString();
        rows += {cells, row.line};
    }
    return rows.size() >= 2 && looksLikeMaze(sample) ? std::optional(rows) : std::nullopt;
}

/// A Tiled map holds lists too, and an array in C is a picture unless it is named as a maze.
bool belongsToAnotherReader(const QString& text) {
    static const QRegularExpression other(
        uR"re("(layers|tilecount|layerInstances)"\s*+:|\b0x[[:xdigit:]]{2})re"_s);
    static const QRegularExpression cArray(uR"(\][^=;{}[]{0,80}+=\s*+\{)"_s);
    static const QRegularExpression mazeArray(
        uR"((maze|(?<!bit|pix)map|level|grid|board|walls)\w{0,40}+\s*+\[)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(other) || (text.contains(cArray) && !text.contains(mazeArray));
}

std::optional<QList<GridRow>> tableRows(InputFile& input, QStringList& remarks) {
    const QString& text = input.text();
    if (belongsToAnotherReader(text))
        return std::nullopt;

    checkLimit(text.count(u',') + text.count(u';') + text.count(u'\t'), kMaxTableFields,
               Formats::tr("fields"));
    std::optional<Table> table = bracketedTable(text);
    if (!table)
        table = separatedTable(input);
    if (!table)
        return std::nullopt;
    trimTable(*table);
    std::optional<QList<GridRow>> rows = symbolRows(*table);
    remarks = table->remarks;
    return rows;
}

} // namespace

bool isTable(InputFile& input) {
    QStringList remarks;
    return tableRows(input, remarks).has_value();
}

FileContent readTable(InputFile& input) {
    QStringList remarks;
    const QList<GridRow> rows = tableRows(input, remarks).value_or(QList<GridRow>());
    for (const QString& remark : std::as_const(remarks))
        input.remark(remark);
    return mapFromRows(rows, input);
}

} // namespace brick::editor::formats
