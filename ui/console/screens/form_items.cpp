#include "ui/console/screens/form_items.h"

#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/messages/keys.h"
#include "core/text/numbers.h"
#include "core/text/unicode.h"
#include "ui/console/app.h"
#include "ui/console/screens/dialogs.h"
#include "ui/console/screens/list_screen.h"

namespace snake::console {
namespace {

namespace words = msg::console;

/// The options of a choice of maps, each with its picture. It follows the form, whose maps may
/// still be being read.
class PickerScreen final : public ListScreen {
public:
    PickerScreen(App& app, Text title, std::function<flow::Choice()> choice)
        : ListScreen(app)
        , m_title(std::move(title))
        , m_choice(std::move(choice))
    {
        const flow::Choice now = m_choice();
        cursor().select(static_cast<int>(now.current), static_cast<int>(now.options.size()));
    }

protected:
    Contents contents() override
    {
        Contents page{m_title};
        for (const Text& option : m_choice().options) {
            page.items.push_back({.label = option, .choose = [this, index = page.items.size()] {
                                      app().back();
                                      m_choice().set(index);
                                  }});
        }
        return page;
    }

private:
    std::optional<Map> picture() override
    {
        return m_choice().pictureOf(cursor().index()).value_or(Map{.tiles = Tiles({1, 1})});
    }

    Text m_title;
    std::function<flow::Choice()> m_choice;
};

/// Fills in one item, for whichever kind of control its field has.
struct ItemMaker {
    App& app;
    const flow::Form& form;
    MenuItem& item;

    void operator()(const flow::Toggle& toggle) const
    {
        item.value = toggle.value ? msg::kOn : msg::kOff;
        item.adjust = [toggle](int /*step*/) { toggle.set(!toggle.value); };
    }

    void operator()(const flow::Number& number) const
    {
        constexpr std::size_t kMostDigits = 6;
        const Text range = words::kNumberFromTo(item.label, number.limits.min, number.limits.max);
        const auto take = [&app = app, number, range](const std::string& typed) {
            if (const auto value = parseNumber<int>(trimmed(typed));
                value && number.limits.contains(*value)) {
                number.set(*value);
            } else {
                app.remark(range);
            }
        };
        item.value = Text(number.value);
        item.adjust = [number](int step) {
            number.set(std::clamp(number.value + step * number.step(), number.limits.min,
                                  number.limits.max));
        };
        item.choose = [&app = app, range, number, take] {
            app.askForText(msg::kOk, range, {std::to_string(number.value), kMostDigits, {}, take});
        };
    }

    void operator()(const flow::Choice& choice) const
    {
        item.value = choice.options[choice.current];
        item.adjust = [&choice](int step) {
            const std::size_t count = choice.options.size();
            std::function(choice.set)((choice.current + (step < 0 ? count - 1 : 1)) % count);
        };
        if (choice.pictureOf) {
            item.choose = [&app = app, &form = form, label = item.label] {
                app.openDialog<PickerScreen>(label, [&form, label] {
                    return std::get<flow::Choice>(
                        std::ranges::find(form, label, &flow::Field::label)->control);
                });
            };
        }
    }

    void operator()(const flow::Line& line) const
    {
        item.value = line.value.empty() ? line.placeholder : Text(line.value);
        item.choose = [&app = app, label = item.label, line] {
            app.askForText(msg::kOk, label, line);
        };
    }

    void operator()(const flow::Keys& keys) const
    {
        for (const Key key : keys.keys) {
            item.value =
                item.value.empty() ? labelOf(key) : msg::kKeyList(item.value, labelOf(key));
        }
        const auto listen = [&](std::size_t slot) {
            return [&app = app, label = item.label, set = std::bind_front(keys.set, slot)] {
                app.openDialog<KeyScreen>(label, set);
            };
        };
        item.choose = listen(0);
        item.buttons = {{words::kSecondKey, Key::Tab, listen(1)},
                        {message("Unbind"), Key::Delete, [keys] {
                             keys.set(1, std::nullopt);
                             keys.set(0, std::nullopt);
                         }}};
    }
};

} // namespace

std::vector<MenuItem> formItems(App& app, const flow::Form& form)
{
    std::vector<MenuItem> items;
    for (const flow::Field& field : form) {
        if (field.isShown) {
            std::visit(
                ItemMaker{app, form,
                          items.emplace_back(MenuItem{.label = field.label, .help = field.help})},
                field.control);
        }
    }
    return items;
}

} // namespace snake::console
