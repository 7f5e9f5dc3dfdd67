#pragma once

#include "ui/qt/editor/editor_document.h"

#include <QWidget>

#include <memory>

class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace snake::qt {

/// A form whose fields each show one member of a map's header. Each keystroke reaches the document,
/// so nothing is left pending.
class InfoForm : public QWidget {
public:
    explicit InfoForm(EditorDocument& document);

    [[nodiscard]] QFormLayout* rows() const { return m_rows; }

    QLineEdit* addText(const Text& label, std::string MapInfo::* member, editor::Series series);
    /// For the translation into the language with that `code`.
    QLineEdit* addText(const Text& label, Translations MapInfo::* member, const std::string& code,
                       editor::Series series);

    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    [[nodiscard]] EditorDocument& document() const { return m_document; }

    /// Calls `show` now, and whenever something other than the field changes `member`. Returns the
    /// function through which the field changes it.
    template <typename Value>
    [[nodiscard]] std::function<void(const Value&)> bind(Value MapInfo::* member,
                                                         editor::Series series, const auto& show)
    {
        const auto shown = std::make_shared<Value>(m_document.map().info.*member);
        show(*shown);
        connect(&m_document, &EditorDocument::changed, this, [=, this] {
            if (const Value& now = m_document.map().info.*member; now != *shown) {
                *shown = now;
                show(now);
            }
        });
        return [=, this](const Value& value) {
            MapInfo info = m_document.map().info;
            info.*member = *shown = value;
            store(std::move(info), series);
        };
    }

    [[nodiscard]] QLineEdit* makeText(std::string MapInfo::* member, editor::Series series);
    [[nodiscard]] QLineEdit* makeText(Translations MapInfo::* member, const std::string& code,
                                      editor::Series series);

    /// The wheel then scrolls the form, unless the field has the focus.
    void addRow(const Text& label, QWidget* field);

    /// From 1 to `most`, or empty for 0, which `placeholder` explains.
    QSpinBox* addNumber(const Text& label, int most, const Text& placeholder);
    static void showNumber(QSpinBox* field, std::int64_t number);

private:
    void store(MapInfo info, editor::Series series);

    EditorDocument& m_document;
    QFormLayout* m_rows;
};

} // namespace snake::qt
