<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>Text</name>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation>Для --%1 нужно значение.</translation>
    </message>
    <message>
        <source>--kind must be path, highlights or dice.</source>
        <translation>После --kind должно стоять path, highlights или dice.</translation>
    </message>
    <message>
        <source>Say which puzzle: --kind path, --kind highlights or --kind dice.</source>
        <translation>Укажите вид задачи: --kind path, --kind highlights или --kind dice.</translation>
    </message>
    <message>
        <source>--count must be a whole number from 1 to 2147483647.</source>
        <translation>После --count должно стоять целое число от 1 до 2147483647.</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to 18446744073709551615.</source>
        <translation>После --seed должно стоять целое число от 0 до 18446744073709551615.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Вызов: %1</translation>
    </message>
    <message>
        <source>Give the input, the program’s output and, if you like, the jury’s answer.</source>
        <translation>Укажите входной файл, вывод программы и, если нужно, ответ жюри.</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Не удаётся создать папку.</translation>
    </message>
    <message>
        <source>The puzzle: path, highlights or dice.</source>
        <translation>Вид задачи: path, highlights или dice.</translation>
    </message>
    <message>
        <source>How many puzzles to make; 50 by default.</source>
        <translation>Сколько задач составить; по умолчанию 50.</translation>
    </message>
    <message>
        <source>The same seed gives the same puzzles; 1 by default.</source>
        <translation>Одно и то же зерно даёт одни и те же задачи; по умолчанию 1.</translation>
    </message>
    <message>
        <source>Write 001.in, 001.ans and so on into this folder.</source>
        <translation>Записать в эту папку 001.in, 001.ans и так далее.</translation>
    </message>
    <message>
        <source>This command takes no files.</source>
        <translation>Эта команда не принимает файлов.</translation>
    </message>
    <message>
        <source>Answer each puzzle in the files, or in standard input.</source>
        <translation>Решить каждую задачу из файлов или стандартного ввода.</translation>
    </message>
    <message>
        <source>Make tests that meet the judge’s constraints.</source>
        <translation>Составить тесты, в которых соблюдены гарантии условия.</translation>
    </message>
    <message>
        <source>Check test inputs against the judge’s exact format and constraints.</source>
        <translation>Проверить, что тесты точно соблюдают формат и гарантии условия.</translation>
    </message>
    <message>
        <source>Judge one output, as a testlib checker does.</source>
        <translation>Проверить один ответ, как это делает чекер testlib.</translation>
    </message>
    <message>
        <source>Find a small puzzle that a program gets wrong.</source>
        <translation>Найти небольшой тест, на котором программа ошибается.</translation>
    </message>
    <message>
        <source>Lineup says which chess pieces or dice collectors fit a puzzle.</source>
        <translation>Lineup показывает, какие шахматные фигуры или коллекционеры кубиков подходят под условие задачи.</translation>
    </message>
    <message>
        <source>KIND is path, highlights or dice. Each command has its own --help.</source>
        <translation>KIND — это path, highlights или dice. У каждой команды есть своя справка --help.</translation>
    </message>
    <message>
        <source>There is no command %1.</source>
        <translation>Команды %1 нет.</translation>
    </message>
    <message>
        <source>The output cannot be written: %1</source>
        <translation>Не удаётся записать вывод: %1</translation>
    </message>
    <message>
        <source>You can also choose with --kind path or --kind dice.</source>
        <translation>Можно также указать --kind path или --kind dice.</translation>
    </message>
    <message>
        <source>Read only this kind: path, highlights or dice.</source>
        <translation>Читать только этот вид задач: path, highlights или dice.</translation>
    </message>
    <message>
        <source>Give the reason for each candidate.</source>
        <translation>Объяснить решение для каждого кандидата.</translation>
    </message>
    <message>
        <source>Print one line of JSON for each puzzle, with the proofs.</source>
        <translation>Вывести для каждой задачи одну строку JSON с доказательствами.</translation>
    </message>
    <message>
        <source>--time-limit must be a number of seconds from 0.001 to 3600.</source>
        <translation>После --time-limit должно стоять число секунд от 0.001 до 3600.</translation>
    </message>
    <message>
        <source>Input:</source>
        <translation>Ввод:</translation>
    </message>
    <message>
        <source>The program’s output:</source>
        <translation>Вывод программы:</translation>
    </message>
    <message>
        <source>The program’s error output:</source>
        <translation>Поток ошибок программы:</translation>
    </message>
    <message>
        <source>Right answer:</source>
        <translation>Верный ответ:</translation>
    </message>
    <message>
        <source>Why:</source>
        <translation>Почему:</translation>
    </message>
    <message>
        <source>How many tests to run; 1000 by default.</source>
        <translation>Сколько тестов запустить; по умолчанию 1000.</translation>
    </message>
    <message>
        <source>Write the failing puzzle to this file.</source>
        <translation>Записать найденный тест в этот файл.</translation>
    </message>
    <message>
        <source>Name the program to test: a source file, an executable or a command.</source>
        <translation>Укажите, что проверять: исходный файл, исполняемый файл или команду.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>точка %1</translation>
    </message>
    <message>
        <source>the piece stands here</source>
        <translation>здесь стоит фигура</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>подсвечено</translation>
    </message>
    <message>
        <source>possible move</source>
        <translation>возможный ход</translation>
    </message>
    <message>
        <source>crossed</source>
        <translation>с крестиком</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>подсказка</translation>
    </message>
    <message>
        <source>Previous place</source>
        <translation>Предыдущее место</translation>
    </message>
    <message>
        <source>Next place</source>
        <translation>Следующее место</translation>
    </message>
    <message>
        <source>making it fit</source>
        <translation>исправление</translation>
    </message>
    <message>
        <source>switching squares</source>
        <translation>переключение клеток</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Cut here</source>
        <translation>Отрезать остальное</translation>
    </message>
    <message>
        <source>cutting the path</source>
        <translation>обрезку пути</translation>
    </message>
    <message>
        <source>taking a move back</source>
        <translation>удаление хода</translation>
    </message>
    <message>
        <source>adding a move</source>
        <translation>добавление хода</translation>
    </message>
    <message>
        <source>Move in view</source>
        <translation>Показанный ход</translation>
    </message>
    <message>
        <source>Remove every move after this one</source>
        <translation>Убрать все ходы после этого</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Ход %1 из %2</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>скрыто</translation>
    </message>
    <message>
        <source>fits</source>
        <translation>подходит</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>не подходит</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Кандидаты</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Сборник</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Export the selection…</source>
        <translation>Экспортировать выбранные…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>opening a puzzle</source>
        <translation>открытие задачи</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n задача</numerusform>
            <numerusform>%n задачи</numerusform>
            <numerusform>%n задач</numerusform>
        </translation>
    </message>
    <message>
        <source>changing a face</source>
        <translation>изменение грани</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Кубик</translation>
    </message>
    <message>
        <source>Die, whose hidden faces could be: %1</source>
        <translation>Кубик; скрытые грани могут быть такими: %1</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Options for the chosen face</source>
        <translation>Варианты для выбранной грани</translation>
    </message>
    <message>
        <source>Please note:</source>
        <translation>Обратите внимание:</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>это не обычный файл</translation>
    </message>
    <message>
        <source>Copied the puzzle.</source>
        <translation>Задача скопирована.</translation>
    </message>
    <message>
        <source>Copied the answer.</source>
        <translation>Ответ скопирован.</translation>
    </message>
    <message>
        <source>Copied the picture.</source>
        <translation>Рисунок скопирован.</translation>
    </message>
    <message>
        <source>Export the puzzle</source>
        <translation>Экспорт задачи</translation>
    </message>
    <message>
        <source>Text file</source>
        <translation>Текстовый файл</translation>
    </message>
    <message>
        <source>Export puzzles</source>
        <translation>Экспорт задач</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Сохранение рисунка</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Изображение PNG</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>Сохранение листа с заданиями</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Документ PDF</translation>
    </message>
    <message>
        <source>%1 was not saved, and any older file of that name is intact.</source>
        <translation>Файл %1 не сохранён; прежний файл с этим именем, если он был, не пострадал.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Сохранено: %1.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Text files (*.txt *.in)</source>
        <translation>Текстовые файлы (*.txt *.in)</translation>
    </message>
    <message>
        <source>Nothing was imported. The window takes at most 10,000 puzzles and 16 MiB; lineup-cli has no such limit.</source>
        <translation>Ничего не импортировано. Окно принимает не больше 10 000 задач и 16 МиБ; у lineup-cli такого предела нет.</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Ничего не импортировано.</translation>
    </message>
    <message>
        <source>importing</source>
        <translation>импорт</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message numerus="yes">
        <source>%n could not be read:</source>
        <translation>
            <numerusform>Не удалось прочитать %n задачу:</numerusform>
            <numerusform>Не удалось прочитать %n задачи:</numerusform>
            <numerusform>Не удалось прочитать %n задач:</numerusform>
        </translation>
    </message>
    <message>
        <source>Lineup manual</source>
        <translation>Руководство Lineup</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Разделы</translation>
    </message>
    <message>
        <source>About Lineup</source>
        <translation>О программе Lineup</translation>
    </message>
    <message>
        <source>The puzzles come from Baekjoon 29527, Codeforces Gym 104586 G and Baekjoon 31336. The Russian translation is model-made.</source>
        <translation>Задачи взяты из архивов: Baekjoon 29527, Codeforces Gym 104586 G и Baekjoon 31336. Русский перевод выполнен языковой моделью.</translation>
    </message>
    <message>
        <source>How this puzzle works</source>
        <translation>Правила этой задачи</translation>
    </message>
    <message>
        <source>Your output</source>
        <translation>Ваш вывод</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Верный ответ</translation>
    </message>
    <message>
        <source>Error messages</source>
        <translation>Сообщения об ошибках</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>Choose your program</source>
        <translation>Выберите программу</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>A puzzle or a collection to open.</source>
        <translation>Задача или сборник, которые нужно открыть.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. This command needs none: lineup-cli solve FILE</source>
        <translation>Нет экрана, на котором можно открыть окно. Без экрана работает команда: lineup-cli solve FILE</translation>
    </message>
    <message>
        <source>adding to the collection</source>
        <translation>добавление в сборник</translation>
    </message>
    <message>
        <source>updating the collection</source>
        <translation>обновление сборника</translation>
    </message>
    <message>
        <source>removing from the collection</source>
        <translation>удаление из сборника</translation>
    </message>
    <message>
        <source>reordering</source>
        <translation>перестановку</translation>
    </message>
    <message>
        <source>renaming</source>
        <translation>переименование</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>ввод текста</translation>
    </message>
    <message>
        <source>clearing</source>
        <translation>очистку</translation>
    </message>
    <message>
        <source>Only the queen</source>
        <translation>Только ферзь</translation>
    </message>
    <message>
        <source>A pawn’s whole journey</source>
        <translation>Весь путь пешки</translation>
    </message>
    <message>
        <source>The king’s triangle</source>
        <translation>Треугольник короля</translation>
    </message>
    <message>
        <source>Nobody can do this</source>
        <translation>Так не может никто</translation>
    </message>
    <message>
        <source>A knight visits every square</source>
        <translation>Конь обходит всю доску</translation>
    </message>
    <message>
        <source>1,000 moves, and the last one decides</source>
        <translation>1000 ходов, и всё решает последний</translation>
    </message>
    <message>
        <source>Write these changes back to the collection</source>
        <translation>Записать эти изменения в сборник</translation>
    </message>
    <message>
        <source>No path yet</source>
        <translation>Пути пока нет</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(пусто)</translation>
    </message>
    <message>
        <source>(hidden)</source>
        <translation>(скрыт)</translation>
    </message>
    <message>
        <source>Click a name to see why.</source>
        <translation>Щелчок по строке покажет, почему так.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation>Отмечено: %1</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Нужен|Нужна|Это ответ</translation>
    </message>
    <message>
        <source>Tick all that fit</source>
        <translation>Отметь всех, кто подходит</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Верно!</translation>
    </message>
    <message>
        <source>Right: %1 of %2</source>
        <translation>Верно: %1 из %2</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Задача %1 из %2</translation>
    </message>
    <message>
        <source>%1 on %2 has exactly these moves.</source>
        <translation>%1 на %2 ходит как раз на эти клетки.</translation>
    </message>
    <message>
        <source>%1: can it stand on %2?</source>
        <translation>%1: бывает ли такая фигура на %2?</translation>
    </message>
    <message>
        <source>%1 on %2. It has no move from here.</source>
        <translation>%1 на %2. Отсюда ходов нет.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Импортировать…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>&amp;Export the puzzle…</source>
        <translation>&amp;Экспортировать задачу…</translation>
    </message>
    <message>
        <source>&amp;Save the picture…</source>
        <translation>&amp;Сохранить рисунок…</translation>
    </message>
    <message>
        <source>&amp;Print a worksheet…</source>
        <translation>&amp;Напечатать задания…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>&amp;Copy the puzzle</source>
        <translation>&amp;Копировать задачу</translation>
    </message>
    <message>
        <source>Copy the &amp;answer</source>
        <translation>Копировать о&amp;твет</translation>
    </message>
    <message>
        <source>Copy the p&amp;icture</source>
        <translation>Копировать &amp;рисунок</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Вставить</translation>
    </message>
    <message>
        <source>C&amp;lear the puzzle</source>
        <translation>О&amp;чистить задачу</translation>
    </message>
    <message>
        <source>&amp;Flip the board</source>
        <translation>&amp;Перевернуть доску</translation>
    </message>
    <message>
        <source>&amp;Hide answers</source>
        <translation>&amp;Скрыть ответы</translation>
    </message>
    <message>
        <source>Full &amp;screen</source>
        <translation>Во весь &amp;экран</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Выйти из полного экрана</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>&amp;Collection</source>
        <translation>&amp;Сборник</translation>
    </message>
    <message>
        <source>&amp;Add the puzzle to the collection</source>
        <translation>&amp;Добавить задачу в сборник</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>&amp;Тренировка</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Клавиши</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>The&amp;me</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Инструменты</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>П&amp;римеры</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Puzzle as text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Type or paste a puzzle</source>
        <translation>Введите или вставьте задачу</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробности</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Имя:</translation>
    </message>
    <message>
        <source>The whole path of puzzle %1:</source>
        <translation>Весь путь из задачи %1:</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Print a worksheet</source>
        <translation>Печать заданий</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Сохранить в PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>Who could have done this?</source>
        <translation>Кто это мог быть?</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>&amp;Бумага:</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>&amp;Уровень:</translation>
    </message>
    <message>
        <source>&amp;How many:</source>
        <translation>&amp;Сколько:</translation>
    </message>
    <message>
        <source>A worksheet holds at most 200 puzzles, so only the first 200 are on it.</source>
        <translation>За один раз печатается не больше 200 задач, поэтому взяты только первые 200.</translation>
    </message>
    <message>
        <source>This computer has no printer. You can save the worksheet as PDF.</source>
        <translation>На этом компьютере нет принтера. Задания можно сохранить в PDF.</translation>
    </message>
    <message>
        <source>The worksheet was sent to the printer.</source>
        <translation>Задания отправлены на принтер.</translation>
    </message>
    <message>
        <source>Move %1, %2 to %3, goes nowhere</source>
        <translation>%1-й ход (%2–%3): стоять на месте нельзя</translation>
    </message>
    <message>
        <source>Move %1, %2 to %3, goes backwards</source>
        <translation>%1-й ход (%2–%3): пешка не ходит назад</translation>
    </message>
    <message>
        <source>Move %1, %2 to %3, is not straight ahead</source>
        <translation>%1-й ход (%2–%3): пешка ходит только прямо</translation>
    </message>
    <message>
        <source>Move %1, %2 to %3, is not a knight’s jump</source>
        <translation>%1-й ход (%2–%3): конь ходит буквой «Г»</translation>
    </message>
    <message>
        <source>Move %1, %2 to %3, is not diagonal</source>
        <translation>%1-й ход (%2–%3): слон ходит только по диагонали</translation>
    </message>
    <message>
        <source>Move %1, %2 to %3, is neither straight nor diagonal</source>
        <translation>%1-й ход (%2–%3): ферзь ходит по прямой или по диагонали</translation>
    </message>
    <message>
        <source>Move %1, %2 to %3, is longer than one square</source>
        <translation>%1-й ход (%2–%3): король ходит на одну клетку</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>ещё %n клетке</numerusform>
            <numerusform>ещё %n клетках</numerusform>
            <numerusform>ещё %n клетках</numerusform>
        </translation>
    </message>
    <message>
        <source>White pawn</source>
        <translation>Белая пешка</translation>
    </message>
    <message>
        <source>Black pawn</source>
        <translation>Чёрная пешка</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Конь</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>Слон</translation>
    </message>
    <message>
        <source>Rook</source>
        <translation>Ладья</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Ферзь</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Король</translation>
    </message>
    <message>
        <source>Never stands on rank %1, so it cannot start on %2</source>
        <translation>Не может стоять на %1-й горизонтали, а начало пути — %2</translation>
    </message>
    <message>
        <source>Can stand on %1</source>
        <translation>Может стоять на %1</translation>
    </message>
    <message>
        <source>Can go from %1 to %2</source>
        <translation>Может сделать ход %1–%2</translation>
    </message>
    <message>
        <source>Can make both moves</source>
        <translation>Может сделать оба хода</translation>
    </message>
    <message numerus="yes">
        <source>Can make all %n move(s)</source>
        <translation>
            <numerusform>Пройдёт весь путь: %n ход</numerusform>
            <numerusform>Пройдёт весь путь: %n хода</numerusform>
            <numerusform>Пройдёт весь путь: %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Could stand anywhere, if its own pieces block every move</source>
        <translation>Может стоять где угодно, если вокруг свои фигуры</translation>
    </message>
    <message>
        <source>Could stand on %1</source>
        <translation>Может стоять на %1</translation>
    </message>
    <message>
        <source>Every square is lit, so it has nowhere to stand</source>
        <translation>Подсвечены все клетки, стоять негде</translation>
    </message>
    <message>
        <source>To reach %1, it would have to cross an unlit square</source>
        <translation>По пути к %1 есть клетка без точки</translation>
    </message>
    <message>
        <source>The %1 is a digit, not dots</source>
        <translation>Число %1 — цифрой, а нужны точки</translation>
    </message>
    <message>
        <source>The %1 is a Roman numeral, not dots</source>
        <translation>Число %1 римское, а нужны точки</translation>
    </message>
    <message>
        <source>The %1 is a Roman numeral</source>
        <translation>Число %1 — римское</translation>
    </message>
    <message>
        <source>The %1 is %2, not white</source>
        <translation>Грань с числом %1 — %2, а не белая</translation>
    </message>
    <message>
        <source>The %1 is %2, not black or white</source>
        <translation>Грань с числом %1 — %2, а не чёрная и не белая</translation>
    </message>
    <message>
        <source>The %1 is odd, but it is %2, not white</source>
        <translation>Число %1 нечётное, но грань %2, а не белая</translation>
    </message>
    <message>
        <source>The %1 is even, but it is %2, not black</source>
        <translation>Число %1 чётное, но грань %2, а не чёрная</translation>
    </message>
    <message>
        <source>The %1 is %2, but the %3 is %4</source>
        <translation>Грань с числом %1 — %2, а с числом %3 — %4</translation>
    </message>
    <message>
        <source>The %1 is Roman, but it is %2, not yellow</source>
        <translation>Число %1 римское, но грань %2, а не жёлтая</translation>
    </message>
    <message>
        <source>The %1 is %2, and so is the %3</source>
        <translation>Грань с числом %1 — %2, и с числом %3 тоже</translation>
    </message>
    <message>
        <source>The %1 and the %3 share a colour, but not a style</source>
        <translation>Числа %1 и %3 записаны по-разному, а цвет один</translation>
    </message>
    <message>
        <source>The %1 and the %3 share a style, but not a colour</source>
        <translation>Числа %1 и %3 записаны одинаково, а цвет разный</translation>
    </message>
    <message>
        <source>John</source>
        <translation>Джон</translation>
    </message>
    <message>
        <source>Dots only</source>
        <translation>Только точки</translation>
    </message>
    <message>
        <source>David</source>
        <translation>Дэвид</translation>
    </message>
    <message>
        <source>No Roman numerals</source>
        <translation>Без римских чисел</translation>
    </message>
    <message>
        <source>Peter</source>
        <translation>Питер</translation>
    </message>
    <message>
        <source>Every face is white</source>
        <translation>Все грани белые</translation>
    </message>
    <message>
        <source>Robert</source>
        <translation>Роберт</translation>
    </message>
    <message>
        <source>Every face is black or white</source>
        <translation>Только чёрные и белые грани</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Марк</translation>
    </message>
    <message>
        <source>Odd on white, even on black</source>
        <translation>Нечётные на белом, чётные на чёрном</translation>
    </message>
    <message>
        <source>Paul</source>
        <translation>Пол</translation>
    </message>
    <message>
        <source>Patrick</source>
        <translation>Патрик</translation>
    </message>
    <message>
        <source>One colour, not black or white</source>
        <translation>Весь одного цвета, но не чёрный и не белый</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>Джек</translation>
    </message>
    <message>
        <source>Roman numerals only on yellow</source>
        <translation>Римские числа только на жёлтом</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Макс</translation>
    </message>
    <message>
        <source>No two faces share a colour</source>
        <translation>Все грани разного цвета</translation>
    </message>
    <message>
        <source>Alex</source>
        <translation>Алекс</translation>
    </message>
    <message>
        <source>black</source>
        <translation>чёрная</translation>
    </message>
    <message>
        <source>white</source>
        <translation>белая</translation>
    </message>
    <message>
        <source>green</source>
        <translation>зелёная</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>жёлтая</translation>
    </message>
    <message>
        <source>sky blue</source>
        <translation>голубая</translation>
    </message>
    <message>
        <source>red</source>
        <translation>красная</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>оранжевая</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>фиолетовая</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Точки</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>Цифра</translation>
    </message>
    <message>
        <source>Roman</source>
        <translation>Римское</translation>
    </message>
    <message>
        <source>Top face</source>
        <translation>Верхняя грань</translation>
    </message>
    <message>
        <source>Left face</source>
        <translation>Левая грань</translation>
    </message>
    <message>
        <source>Right face</source>
        <translation>Правая грань</translation>
    </message>
    <message>
        <source>This is not text that Lineup can read: the file is binary or UTF-16. Save the puzzle as plain text in UTF-8.</source>
        <translation>Lineup не может прочитать этот текст: файл двоичный или в UTF-16. Сохраните задачу как обычный текст в UTF-8.</translation>
    </message>
    <message>
        <source>Expected the number of moves, with no sign or leading zero.</source>
        <translation>Ожидалось число ходов без знака и ведущих нулей.</translation>
    </message>
    <message>
        <source>Expected a square from a1 to h8, in lower case.</source>
        <translation>Ожидалась клетка от a1 до h8 со строчной буквой.</translation>
    </message>
    <message>
        <source>Expected a capital X or a dot; there are 8 rows of 8.</source>
        <translation>Ожидалась заглавная X или точка; нужно 8 строк по 8 знаков.</translation>
    </message>
    <message>
        <source>Expected a colour letter: B, W, G, Y, S, R, O or P.</source>
        <translation>Ожидалась буква цвета: B, W, G, Y, S, R, O или P.</translation>
    </message>
    <message>
        <source>Expected one space.</source>
        <translation>Ожидался один пробел.</translation>
    </message>
    <message>
        <source>Expected a number from 1 to 6, as dots, a digit or a Roman numeral in capitals.</source>
        <translation>Ожидалось число от 1 до 6: точками, цифрой или заглавными римскими цифрами.</translation>
    </message>
    <message>
        <source>Expected a number that no other face has.</source>
        <translation>Ожидалось число, которого нет на других гранях.</translation>
    </message>
    <message>
        <source>Expected a line end (LF).</source>
        <translation>Ожидался конец строки (LF).</translation>
    </message>
    <message>
        <source>Expected the end of the file.</source>
        <translation>Ожидался конец файла.</translation>
    </message>
    <message>
        <source>The judge allows at most 1,000 moves.</source>
        <translation>По условию ходов не больше 1000.</translation>
    </message>
    <message>
        <source>The judge guarantees that some piece can walk the path, and none can.</source>
        <translation>По условию хотя бы одна фигура может пройти путь, а здесь не может ни одна.</translation>
    </message>
    <message>
        <source>The judge guarantees at least one lit square, and there is none.</source>
        <translation>По условию подсвечена хотя бы одна клетка, а здесь нет ни одной.</translation>
    </message>
    <message>
        <source>The judge guarantees that some collector fits, and none does.</source>
        <translation>По условию подходит хотя бы один коллекционер, а здесь не подходит никто.</translation>
    </message>
    <message>
        <source>The file ends here.</source>
        <translation>Здесь файл кончается.</translation>
    </message>
    <message>
        <source>Found a line end.</source>
        <translation>Найден конец строки.</translation>
    </message>
    <message>
        <source>Found a carriage return (a Windows line end).</source>
        <translation>Найден возврат каретки (конец строки Windows).</translation>
    </message>
    <message>
        <source>Found a space or a tab.</source>
        <translation>Найден пробел или табуляция.</translation>
    </message>
    <message>
        <source>Found a byte order mark.</source>
        <translation>Найдена метка порядка байтов (BOM).</translation>
    </message>
    <message>
        <source>Found %1, which is not ASCII.</source>
        <translation>Найдено %1 — это не знак ASCII.</translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>Найдено %1.</translation>
    </message>
    <message>
        <source>There is no puzzle here.</source>
        <translation>Здесь нет задачи.</translation>
    </message>
    <message>
        <source>This puzzle is larger than the limit of 1 MiB. Puzzles are separated by a line with ---.</source>
        <translation>Задача больше предельного размера 1 МиБ. Задачи разделяют строкой ---.</translation>
    </message>
    <message>
        <source>A second puzzle seems to start at %1. Give one puzzle, or import a file with a --- line between them.</source>
        <translation>Похоже, с %1 начинается вторая задача. Оставьте одну или импортируйте файл, где между ними стоит строка ---.</translation>
    </message>
    <message>
        <source>%1 is in the middle of a puzzle. Remove it, or put a --- line between two puzzles.</source>
        <translation>Текст %1 стоит посреди задачи. Уберите его или разделите две задачи строкой ---.</translation>
    </message>
    <message>
        <source>%1 could be the squares of a path or the faces of a die. Put the number of moves first for a path, or a space after each colour for a die.</source>
        <translation>%1 можно прочитать и как клетки пути, и как грани кубика. Для пути укажите сначала число ходов, для кубика поставьте пробел после каждого цвета.</translation>
    </message>
    <message>
        <source>%1 is not a square. Expected a letter from a to h and a digit from 1 to 8, such as e4.</source>
        <translation>%1 — не клетка. Ожидались буква от a до h и цифра от 1 до 8, например e4.</translation>
    </message>
    <message>
        <source>A path with no moves needs 1 square, but the text has %1.</source>
        <translation>Для пути без ходов нужна 1 клетка, а в тексте их %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) need(s) %1 squares, but the text has %2.</source>
        <translation>
            <numerusform>На %n ход клеток нужно %1, а в тексте их %2.</numerusform>
            <numerusform>На %n хода клеток нужно %1, а в тексте их %2.</numerusform>
            <numerusform>На %n ходов клеток нужно %1, а в тексте их %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1, the path is longer than the limit of 10,000 moves.</source>
        <translation>На %1 путь становится длиннее предела в 10 000 ходов.</translation>
    </message>
    <message>
        <source>%1 could be a list of moves, or a path that repeats its squares. Write each square once, or put the number of moves first.</source>
        <translation>%1 может быть и списком ходов, и путём с повторами клеток. Запишите каждую клетку один раз или укажите сначала число ходов.</translation>
    </message>
    <message>
        <source>%1 is not a square of the grid. Expected X for a lit square or a dot for an unlit one.</source>
        <translation>%1 — не клетка поля. Ожидалась X для подсвеченной клетки или точка для остальных.</translation>
    </message>
    <message numerus="yes">
        <source>The row %1 has %n square(s), but a row needs 8.</source>
        <translation>
            <numerusform>В строке %1 — %n клетка, а нужно 8.</numerusform>
            <numerusform>В строке %1 — %n клетки, а нужно 8.</numerusform>
            <numerusform>В строке %1 — %n клеток, а нужно 8.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n row(s), but it needs 8.</source>
        <translation>
            <numerusform>В поле %n строка, а нужно 8.</numerusform>
            <numerusform>В поле %n строки, а нужно 8.</numerusform>
            <numerusform>В поле %n строк, а нужно 8.</numerusform>
        </translation>
    </message>
    <message>
        <source>The labels at %1 could be line numbers or a turned board. Expected ranks from 8 down to 1 and files from a to h, or both reversed.</source>
        <translation>Подписи в %1 могут быть и номерами строк, и признаком перевёрнутой доски. Ожидались горизонтали от 8 до 1 и вертикали от a до h либо и то и другое наоборот.</translation>
    </message>
    <message>
        <source>%1 is not a colour. Expected B, W, G, Y, S, R, O or P, or a colour’s name.</source>
        <translation>%1 — не цвет. Ожидалась буква B, W, G, Y, S, R, O или P либо название цвета.</translation>
    </message>
    <message>
        <source>%1 is not a face’s number. Numbers run from 1 to 6, as dots, a digit or a Roman numeral.</source>
        <translation>%1 — не число на грани. Числа бывают от 1 до 6: точками, цифрой или по-римски.</translation>
    </message>
    <message>
        <source>The colour %1 has no number after it.</source>
        <translation>После цвета %1 нет числа.</translation>
    </message>
    <message numerus="yes">
        <source>The text has %n face(s), but a puzzle shows 3.</source>
        <translation>
            <numerusform>В тексте %n грань, а нужно 3.</numerusform>
            <numerusform>В тексте %n грани, а нужно 3.</numerusform>
            <numerusform>В тексте %n граней, а нужно 3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Faces %1 and %2 both show %3, but a die has each number once.</source>
        <translation>На гранях %1 и %2 одно и то же число %3, а на кубике числа не повторяются.</translation>
    </message>
    <message>
        <source>Read %1 as the faces of a die. It could also be a path.</source>
        <translation>Текст %1 прочитан как грани кубика, но это может быть и путь.</translation>
    </message>
    <message>
        <source>Read %1 as the squares of a path. It could also be a die.</source>
        <translation>Текст %1 прочитан как клетки пути, но это может быть и кубик.</translation>
    </message>
    <message>
        <source>Skipped %1.</source>
        <translation>Пропущено: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %1 and %n more line(s).</source>
        <translation>
            <numerusform>Пропущено: %1 и ещё %n строка.</numerusform>
            <numerusform>Пропущено: %1 и ещё %n строки.</numerusform>
            <numerusform>Пропущено: %1 и ещё %n строк.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Не удаётся прочитать файл: %1</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Это папка, а не файл.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>Не удаётся записать файл: %1</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Строка %1, столбец %2: %3</translation>
    </message>
    <message>
        <source>The program printed more than 1 MiB and was stopped.</source>
        <translation>Программа вывела больше 1 МиБ и была остановлена.</translation>
    </message>
    <message>
        <source>The answer is right.</source>
        <translation>Ответ верный.</translation>
    </message>
    <message>
        <source>%1 is missing from the answer. %2.</source>
        <translation>В ответе не хватает %1. %2.</translation>
    </message>
    <message>
        <source>%1 should not be in the answer. %2.</source>
        <translation>В ответе не должно быть %1. %2.</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>Имя %1 указано дважды.</translation>
    </message>
    <message numerus="yes">
        <source>The count is %1, but the list has %n name(s).</source>
        <translation>
            <numerusform>Указано число %1, а в списке %n имя.</numerusform>
            <numerusform>Указано число %1, а в списке %n имени.</numerusform>
            <numerusform>Указано число %1, а в списке %n имён.</numerusform>
        </translation>
    </message>
    <message>
        <source>The output is empty, but it must start with the number of names.</source>
        <translation>Вывод пуст, а должен начинаться с количества имён.</translation>
    </message>
    <message>
        <source>The output must start with the number of names, not with %1.</source>
        <translation>Вывод должен начинаться с количества имён, а не с %1.</translation>
    </message>
    <message>
        <source>%1 is not one of the names: %2.</source>
        <translation>%1 нет среди допустимых имён: %2.</translation>
    </message>
    <message>
        <source>Getting the program ready…</source>
        <translation>Подготовка программы…</translation>
    </message>
    <message>
        <source>Found a failure. Making it smaller…</source>
        <translation>Ошибка найдена. Уменьшаем тест…</translation>
    </message>
    <message>
        <source>There is no file or command called %1.</source>
        <translation>Нет ни файла, ни команды с именем %1.</translation>
    </message>
    <message numerus="yes">
        <source>No failure in %n test(s). That does not prove the program correct.</source>
        <translation>
            <numerusform>Пройден %n тест, ошибок нет. Это не доказывает, что программа верна.</numerusform>
            <numerusform>Пройдено %n теста, ошибок нет. Это не доказывает, что программа верна.</numerusform>
            <numerusform>Пройдено %n тестов, ошибок нет. Это не доказывает, что программа верна.</numerusform>
        </translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>No piece fits</source>
        <translation>Никто не подходит</translation>
    </message>
    <message>
        <source>One piece stood alone on the board and walked these squares in order, starting at 0. It captured nothing and did not castle, and every move took it to another square.</source>
        <translation>Одна фигура стояла на пустой доске и прошла эти клетки по порядку, начиная с 0. Она никого не била, не делала рокировку и каждым ходом переходила на другую клетку.</translation>
    </message>
    <message>
        <source>A rook moves along a rank or a file, a bishop along a diagonal, and a queen both ways. A king goes one square in any direction. A knight jumps two squares one way and one to the side.</source>
        <translation>Ладья ходит по горизонтали или вертикали, слон — по диагонали, ферзь — и так и так. Король ходит на одну клетку в любую сторону. Конь прыгает буквой «Г»: две клетки прямо и одна вбок.</translation>
    </message>
    <message>
        <source>A pawn goes one square forward, or two from its home rank: rank 2 for white, rank 7 for black. A white pawn never stands on rank 1, nor a black one on rank 8. There is no promotion: a pawn on its last rank has no more moves.</source>
        <translation>Пешка идёт на одну клетку вперёд, а с начальной горизонтали (2-й у белых, 7-й у чёрных) может и на две. Белая пешка не бывает на 1-й горизонтали, чёрная — на 8-й. Превращения нет: с последней горизонтали пешке ходить некуда.</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Подсветка</translation>
    </message>
    <message>
        <source>A chess app lit every square that one piece could move to, and then all the pieces vanished. The piece itself stood on an unlit square.</source>
        <translation>Шахматная программа подсветила все клетки, куда может пойти одна фигура, а потом все фигуры исчезли. Сама фигура стояла на клетке без подсветки.</translation>
    </message>
    <message>
        <source>Other pieces of either side may have been in the way. A friend stops a line before its square, and an enemy on its square. So each line from the piece is lit for some distance, perhaps none, and is dark after that. Any of a king’s or a knight’s squares may be dark.</source>
        <translation>На пути могли стоять другие фигуры. Перед своей фигурой надо остановиться. Чужую можно взять, но дальше идти нельзя. Поэтому линия из точек может оборваться раньше края доски или даже не начаться. У короля и коня любая клетка может остаться без точки.</translation>
    </message>
    <message>
        <source>The piece was not a pawn. Castling, checks and pins do not count. If nothing is lit, every piece fits, since its own pieces could block every move.</source>
        <translation>Это была не пешка. Рокировка, шахи и связки не учитываются. Если ничего не подсвечено, подходит любая фигура: её окружили свои.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Кубик</translation>
    </message>
    <message>
        <source>Whose die could this be?</source>
        <translation>Чей это кубик?</translation>
    </message>
    <message>
        <source>No collector fits</source>
        <translation>Никто не подходит</translation>
    </message>
    <message>
        <source>You see three faces of a die. Each face has a colour and a number, written in one of three styles: dots, a digit or a Roman numeral.</source>
        <translation>Видны три грани кубика. У каждой грани есть цвет и число, записанное одним из трёх способов: точками, цифрой или по-римски.</translation>
    </message>
    <message>
        <source>Each collector keeps only dice whose six faces all follow one rule. A collector fits if the three hidden faces could be chosen so that the rule holds.</source>
        <translation>У каждого коллекционера своё правило для всех шести граней. Коллекционер подходит, если три скрытые грани можно придумать так, чтобы правило не нарушилось.</translation>
    </message>
    <message>
        <source>A die has each number from 1 to 6 once. Opposite faces need not add up to seven.</source>
        <translation>Каждое число от 1 до 6 есть на кубике один раз. Числа друг напротив друга не обязательно дают в сумме семь.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудный</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 или %2</translation>
    </message>
    <message>
        <source>%1: fits. %2</source>
        <translation>%1: подходит. %2</translation>
    </message>
    <message>
        <source>%1: does not fit. %2</source>
        <translation>%1: не подходит. %2</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 fit(s)</source>
        <translation>
            <numerusform>Подходит %n из %1</numerusform>
            <numerusform>Подходят %n из %1</numerusform>
            <numerusform>Подходят %n из %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could be a title or part of the puzzle. Start a title with “# ”, or write only the puzzle.</source>
        <translation>%1 — это заголовок или часть задачи? Начните заголовок с «# » или оставьте только задачу.</translation>
    </message>
    <message>
        <source>%1 looks like a game, with moves by White and Black. A path is one piece’s moves, such as g1 f3 e5.</source>
        <translation>%1 похоже на партию: здесь ходы белых и чёрных. Путь — это ходы одной фигуры, например g1 f3 e5.</translation>
    </message>
    <message>
        <source>%1 is a chess position in FEN. Lineup reads one piece’s path, a grid of lit squares or three faces of a die.</source>
        <translation>%1 — шахматная позиция в записи FEN. Lineup читает путь одной фигуры, поле с подсветкой или три грани кубика.</translation>
    </message>
    <message>
        <source>At %1, these look like the moves of two pieces. A path is one piece’s moves, each starting where the last one ended.</source>
        <translation>Похоже, здесь ходы двух фигур: см. %1. Путь — это ходы одной фигуры, и каждый начинается там, где кончился предыдущий.</translation>
    </message>
    <message>
        <source>Change it to %1</source>
        <translation>Исправить на %1</translation>
    </message>
    <message>
        <source>Your work cannot be saved in %1 (%2). Lineup keeps trying.</source>
        <translation>Не удаётся сохранить работу в %1 (%2). Lineup будет пробовать снова.</translation>
    </message>
    <message>
        <source>From another window</source>
        <translation>Из другого окна</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>Файл %1 уже есть. Заменить его?</translation>
    </message>
    <message>
        <source>Drag the arrow to add a point.</source>
        <translation>Если потянуть за стрелку, появится новая точка.</translation>
    </message>
    <message>
        <source>Click to add a move. A right click takes one back.</source>
        <translation>Щелчок добавит ход, правая кнопка отменит ход.</translation>
    </message>
    <message>
        <source>removing a point</source>
        <translation>удаление точки</translation>
    </message>
    <message>
        <source>moving a point</source>
        <translation>перенос точки</translation>
    </message>
    <message>
        <source>one of its own pieces stands here</source>
        <translation>здесь стоит своя фигура</translation>
    </message>
    <message>
        <source>Make it fit</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>%1 could own it, with these hidden faces.</source>
        <translation>%1 взял бы этот кубик с такими скрытыми гранями.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Верно</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>Лишний|Лишняя|Неверно</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Hide the text</source>
        <translation>Свернуть текст</translation>
    </message>
    <message>
        <source>Save in the collection</source>
        <translation>Сохранить в сборнике</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>&amp;Разбор</translation>
    </message>
    <message>
        <source>&amp;Test my program</source>
        <translation>Проверка про&amp;граммы</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>%1: imagine it on %2. Where could it go?</source>
        <translation>%1 на %2? Посмотри, куда оттуда можно пойти.</translation>
    </message>
    <message>
        <source>%1: can it make move %2, from %3 to %4?</source>
        <translation>Ход %2. %1 может сделать ход %3–%4?</translation>
    </message>
    <message>
        <source>%1 on %2. Dots show its next moves.</source>
        <translation>%1 на %2. Точки — куда можно пойти дальше.</translation>
    </message>
    <message>
        <source>%1: it can never stand on %2.</source>
        <translation>%1 не может стоять на %2.</translation>
    </message>
    <message>
        <source>%1: move %2 is impossible. Dots show its moves from %3.</source>
        <translation>%1 не сделает %2-й ход. Точки — ходы из клетки %3.</translation>
    </message>
    <message>
        <source>Two squares, three pieces</source>
        <translation>Две клетки — три фигуры</translation>
    </message>
    <message>
        <source>One square too far for anybody</source>
        <translation>Одна клетка слишком далеко</translation>
    </message>
    <message>
        <source>The king or the queen</source>
        <translation>Король или ферзь</translation>
    </message>
    <message>
        <source>Only the knight</source>
        <translation>Только конь</translation>
    </message>
    <message>
        <source>White with dots suits six</source>
        <translation>Белый с точками нравится шестерым</translation>
    </message>
    <message>
        <source>All green: only Patrick</source>
        <translation>Весь зелёный: только Патрик</translation>
    </message>
    <message>
        <source>Green digits, yellow dots</source>
        <translation>Цифры на зелёном, точки на жёлтом</translation>
    </message>
    <message>
        <source>Three styles in black and white</source>
        <translation>Точки, цифра и римское число</translation>
    </message>
    <message>
        <source>Each style has its own colour</source>
        <translation>У точек, цифр и римских чисел — свои цвета</translation>
    </message>
    <message>
        <source>Who could have walked this?</source>
        <translation>Кто мог так пройти?</translation>
    </message>
    <message>
        <source>Who could have these moves?</source>
        <translation>У кого такие ходы?</translation>
    </message>
    <message>
        <source>Click a face, then change it.</source>
        <translation>Любую грань можно выбрать и изменить.</translation>
    </message>
    <message>
        <source>Processor time for one test; by default 1 for highlights, and 2 for the others.</source>
        <translation>Процессорное время на один тест; по умолчанию 1 для highlights и 2 для остальных.</translation>
    </message>
    <message>
        <source>Memory for one test; 256 by default.</source>
        <translation>Память на один тест; по умолчанию 256.</translation>
    </message>
    <message>
        <source>--memory-limit must be a whole number of megabytes from 1 to 65536.</source>
        <translation>--memory-limit — целое число мегабайт от 1 до 65536.</translation>
    </message>
    <message>
        <source>Testing was stopped.</source>
        <translation>Проверка остановлена.</translation>
    </message>
    <message>
        <source>Print a line of JSON for each program.</source>
        <translation>Выводить по строке JSON на программу.</translation>
    </message>
    <message>
        <source>This command tests one program. For several, use: lineup-cli grade</source>
        <translation>Эта команда проверяет одну программу. Для нескольких есть lineup-cli grade</translation>
    </message>
    <message>
        <source>A path of 1,000 moves has 1,001 squares.</source>
        <translation>В пути из 1000 ходов 1001 клетка.</translation>
    </message>
    <message>
        <source>The letter %1 in it is Cyrillic. Type the name again in Latin letters.</source>
        <translation>Буква %1 в этом слове русская. Наберите имя заново латиницей.</translation>
    </message>
    <message>
        <source>Write it exactly as %1.</source>
        <translation>Нужно писать в точности так: %1.</translation>
    </message>
    <message>
        <source>Remove system(&quot;pause&quot;). A judge reads what it prints as part of the answer.</source>
        <translation>Уберите system(&quot;pause&quot;). То, что выводит эта команда, проверяющая система сочтёт частью ответа.</translation>
    </message>
    <message>
        <source>The program did not finish, and it was idle. Does it sleep, or wait for a key?</source>
        <translation>Программа не завершилась: она не считала, а чего-то ждала. Нет ли в ней паузы или ожидания клавиши?</translation>
    </message>
    <message>
        <source>The program printed nothing.</source>
        <translation>Программа ничего не вывела.</translation>
    </message>
    <message>
        <source>The ordinary build passes, but only by luck. A build with checks found this.</source>
        <translation>Обычная сборка проходит тесты лишь случайно. Ошибку нашла сборка с проверками.</translation>
    </message>
    <message>
        <source>leaves out %1</source>
        <translation>пропущено %1</translation>
    </message>
    <message>
        <source>prints %1</source>
        <translation>выводит %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>%1 is not a program. Give a source file, an executable or a command.</source>
        <translation>%1 — не программа. Укажите исходный код, исполняемый файл или команду.</translation>
    </message>
    <message>
        <source>%1 needs %2, which is not on the PATH. On Debian or Ubuntu, run: sudo apt install %3</source>
        <translation>Для %1 нужен %2, а его нет в PATH. В Debian и Ubuntu выполните: sudo apt install %3</translation>
    </message>
    <message>
        <source>%1 needs %2, which was not found. Install %3, and run again.</source>
        <translation>Для %1 нужен %2, но он не найден. Установите %3 и запустите проверку снова.</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation>Не удалось запустить %1: %2</translation>
    </message>
    <message>
        <source>Graded %1 of %2…</source>
        <translation>Проверено %1 из %2…</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Зачтено</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Неверный ответ</translation>
    </message>
    <message>
        <source>Malformed output</source>
        <translation>Неверный формат</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Ошибка выполнения</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>Превышено время</translation>
    </message>
    <message>
        <source>Too much memory</source>
        <translation>Превышена память</translation>
    </message>
    <message>
        <source>Does not compile</source>
        <translation>Ошибка компиляции</translation>
    </message>
    <message>
        <source>Did not start</source>
        <translation>Не запустилась</translation>
    </message>
    <message>
        <source>The program is unpredictable: a second run finished in time. It is probably close to the limit.</source>
        <translation>Программа непредсказуема: при повторном запуске она успела. Видимо, она работает почти на пределе времени.</translation>
    </message>
    <message>
        <source>The program is unpredictable: a second run on the same puzzle gave another result. The usual causes are an uninitialised variable, an index outside an array, random numbers, and the order of a set.</source>
        <translation>Программа непредсказуема: на том же тесте она повела себя иначе. Обычные причины: переменная без начального значения, индекс за границей массива, случайные числа, порядок элементов в множестве.</translation>
    </message>
    <message>
        <source>The program uses files, so it was tested with %1 and %2. Some judges forbid that.</source>
        <translation>Программа работает с файлами, поэтому проверялась через %1 и %2. Некоторые проверяющие системы это запрещают.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 мс</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 МБ</translation>
    </message>
    <message>
        <source>slowest run %1</source>
        <translation>время до %1</translation>
    </message>
    <message>
        <source>peak memory %1</source>
        <translation>память до %1</translation>
    </message>
    <message numerus="yes">
        <source>… %n more line(s) …</source>
        <translation>
            <numerusform>… ещё %n строка …</numerusform>
            <numerusform>… ещё %n строки …</numerusform>
            <numerusform>… ещё %n строк …</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>.</source>
        <comment>decimal point</comment>
        <translation>,</translation>
    </message>
    <message>
        <source>Limits for one test</source>
        <translation>Ограничения на один тест</translation>
    </message>
    <message>
        <source>Use the judge’s limits</source>
        <translation>Как в условии</translation>
    </message>
    <message>
        <source>Processor time, in seconds:</source>
        <translation>Процессорное время, секунды:</translation>
    </message>
    <message>
        <source>Memory, in megabytes:</source>
        <translation>Память, мегабайты:</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Файл…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Change the limits</source>
        <translation>Изменить ограничения</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Ввод</translation>
    </message>
    <message>
        <source>This test has no answer file.</source>
        <translation>У этого теста нет файла с ответом.</translation>
    </message>
    <message>
        <source>This answer has no test file.</source>
        <translation>У этого ответа нет файла с тестом.</translation>
    </message>
    <message>
        <source>There are no tests here. Name them 001.in and 001.ans, or 01 and 01.a.</source>
        <translation>Здесь нет тестов. Назовите их 001.in и 001.ans или 01 и 01.a.</translation>
    </message>
    <message>
        <source>Use the tests in this folder, and not the standard 50.</source>
        <translation>Взять тесты из этой папки вместо 50 стандартных.</translation>
    </message>
    <message>
        <source>Also write the table to this file, for a spreadsheet.</source>
        <translation>Записать таблицу ещё и в этот файл, в формате CSV.</translation>
    </message>
    <message>
        <source>There is no file or folder called %1.</source>
        <translation>Нет файла или папки %1.</translation>
    </message>
    <message>
        <source>Name the programs to grade: files, or folders that have some.</source>
        <translation>Укажите, что проверять: файлы или папки с программами.</translation>
    </message>
    <message>
        <source>Choose a folder of programs</source>
        <translation>Выберите папку с программами</translation>
    </message>
    <message>
        <source>Table for a spreadsheet</source>
        <translation>Электронная таблица</translation>
    </message>
    <message>
        <source>unpredictable</source>
        <translation>непредсказуема</translation>
    </message>
    <message>
        <source>uses %1</source>
        <translation>читает %1</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Вердикт</translation>
    </message>
    <message>
        <source>Of %1</source>
        <translation>Из %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>Smallest failure</source>
        <translation>Простейший тест с ошибкой</translation>
    </message>
    <message>
        <source>%1 of %2 passed</source>
        <translation>Зачтено %1 из %2</translation>
    </message>
    <message>
        <source>Tests passed</source>
        <translation>Пройдено тестов</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Всего тестов</translation>
    </message>
    <message>
        <source>Time, ms</source>
        <translation>Время, мс</translation>
    </message>
    <message>
        <source>Memory, MB</source>
        <translation>Память, МБ</translation>
    </message>
    <message>
        <source>Write a whole problem, ready for a judge.</source>
        <translation>Собрать задачу целиком для проверяющей системы.</translation>
    </message>
    <message>
        <source>icpc for DOMjudge and Kattis; testlib for Polygon, ejudge and Yandex.Contest.</source>
        <translation>icpc — для DOMjudge и Kattis; testlib — для Polygon, ejudge и Яндекс.Контеста.</translation>
    </message>
    <message>
        <source>The folder to write, which must be new or empty.</source>
        <translation>Папка для задачи: новая или пустая.</translation>
    </message>
    <message>
        <source>--format must be icpc or testlib.</source>
        <translation>--format может быть icpc или testlib.</translation>
    </message>
    <message>
        <source>Rename the folder before you upload it: this format allows only small Latin letters and digits.</source>
        <translation>Перед загрузкой переименуйте папку: в этом формате допустимы только строчные латинские буквы и цифры.</translation>
    </message>
    <message>
        <source>Where to make the problem’s folder</source>
        <translation>Где создать папку с задачей</translation>
    </message>
    <message>
        <source>For DOMjudge or Kattis…</source>
        <translation>Для DOMjudge или Kattis…</translation>
    </message>
    <message>
        <source>For Polygon, ejudge or Yandex.Contest…</source>
        <translation>Для Polygon, ejudge или Яндекс.Контеста…</translation>
    </message>
    <message>
        <source>Save the problem for a &amp;judge</source>
        <translation>Сохранить задачу для &amp;олимпиады</translation>
    </message>
    <message>
        <source>The folder must be new or empty.</source>
        <translation>Папка должна быть новой или пустой.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 1 MiB.</source>
        <translation>Файл больше предельного размера 1 МиБ.</translation>
    </message>
    <message>
        <source>Make one that nobody fits</source>
        <translation>Сделай так, чтобы не подошёл никто</translation>
    </message>
    <message>
        <source>Make one that everybody fits</source>
        <translation>Сделай так, чтобы подошли все</translation>
    </message>
    <message numerus="yes">
        <source>these %n</source>
        <translation>
            <numerusform>этот %n</numerusform>
            <numerusform>эти %n</numerusform>
            <numerusform>эти %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>All lineups</source>
        <translation>Все задания</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>You found it!</source>
        <translation>Получилось!</translation>
    </message>
    <message>
        <source>You found it, and no smaller puzzle works!</source>
        <translation>Получилось, и короче уже нельзя!</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>никто</translation>
    </message>
    <message>
        <source>Found %1 of %2</source>
        <translation>Найдено %1 из %2</translation>
    </message>
    <message>
        <source>Make one</source>
        <translation>Придумать</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Решать</translation>
    </message>
    <message>
        <source>Kind of practice</source>
        <translation>Вид тренировки</translation>
    </message>
    <message>
        <source>Back to the results</source>
        <translation>К итогам</translation>
    </message>
    <message>
        <source>So far, %1 right of %2</source>
        <translation>Всего верно: %1 из %2</translation>
    </message>
    <message>
        <source>Right, with hints</source>
        <translation>Верно, с подсказкой</translation>
    </message>
    <message>
        <source>Almost: %1 does not fit</source>
        <translation>Почти! Но %1 не подходит</translation>
    </message>
    <message>
        <source>Almost: you missed %1</source>
        <translation>Почти! Подходит ещё %1</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Пропущена</translation>
    </message>
    <message>
        <source>right</source>
        <translation>верно</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>пропущена</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>неверно</translation>
    </message>
    <message>
        <source>missed: %1</source>
        <translation>не хватает: %1</translation>
    </message>
    <message>
        <source>extra: %1</source>
        <translation>лишнее: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n подсказка</numerusform>
            <numerusform>%n подсказки</numerusform>
            <numerusform>%n подсказок</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 with hints)</source>
        <translation>%1 (с подсказками: %2)</translation>
    </message>
    <message>
        <source>Retry my mistakes</source>
        <translation>Исправить ошибки</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>Ещё десять</translation>
    </message>
    <message>
        <source>Date: %1</source>
        <translation>Дата: %1</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Подходит</translation>
    </message>
    <message>
        <source>Should fit</source>
        <translation>Нужен|Нужна</translation>
    </message>
    <message>
        <source>Should not fit</source>
        <translation>Лишний|Лишняя</translation>
    </message>
    <message>
        <source>One piece made all the moves, and captured nothing.</source>
        <translation>Все ходы сделала одна фигура и никого не била.</translation>
    </message>
    <message>
        <source>Draw a path for just %1</source>
        <translation>Нарисуй путь: только %1</translation>
    </message>
    <message>
        <source>Other pieces may have blocked some of its moves.</source>
        <translation>Часть ходов могли загородить другие фигуры.</translation>
    </message>
    <message>
        <source>Light squares for just %1</source>
        <translation>Подсвети клетки: только %1</translation>
    </message>
    <message>
        <source>Make a die for just %1</source>
        <translation>Собери кубик: только %1</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>From easy to hard</source>
        <translation>От лёгких к трудным</translation>
    </message>
    <message>
        <source>Puzzles:</source>
        <translation>Задачи:</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was printed: the worksheet has only %n page(s).</source>
        <translation>
            <numerusform>Ничего не напечатано: в заданиях всего %n страница.</numerusform>
            <numerusform>Ничего не напечатано: в заданиях всего %n страницы.</numerusform>
            <numerusform>Ничего не напечатано: в заданиях всего %n страниц.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all of the worksheet was printed.</source>
        <translation>Задания не напечатаны или напечатаны не полностью.</translation>
    </message>
    <message>
        <source>The other three faces could be anything.</source>
        <translation>Остальные три грани могут быть любыми.</translation>
    </message>
    <message>
        <source>The window cannot be opened on Wayland. Is Qt’s plugin for it installed? Debian calls it qt6-wayland.</source>
        <translation>Не удалось открыть окно в Wayland. Установлен ли модуль Qt для него? В Debian это пакет qt6-wayland.</translation>
    </message>
    <message>
        <source>may not be the smallest</source>
        <translation>возможно, есть тест проще</translation>
    </message>
    <message>
        <source>The puzzle was not simplified all the way, so a smaller one may fail too.</source>
        <translation>Тест не удалось упростить до конца, так что ошибка может проявляться и на меньшем.</translation>
    </message>
    <message>
        <source>Put the piece on another of its places. Esc puts it back.</source>
        <translation>Фигуру можно поставить на другое её место. Esc вернёт её обратно.</translation>
    </message>
    <message>
        <source>This line is not valid UTF-8. Open the file in a text editor, choose Save As, and set the encoding to UTF-8.</source>
        <translation>Эта строка не в кодировке UTF-8. Откройте файл в текстовом редакторе, выберите «Сохранить как» и укажите кодировку UTF-8.</translation>
    </message>
    <message>
        <source>A title or a comment is not valid UTF-8, so some of its letters are lost. To keep them, save the file as UTF-8.</source>
        <translation>Заголовок или комментарий не в кодировке UTF-8, поэтому часть букв потеряна. Чтобы их сохранить, пересохраните файл в UTF-8.</translation>
    </message>
    <message>
        <source>The text at %1 is a %2 puzzle, but a %3 puzzle is needed here.</source>
        <translation>Текст %1 — это задача «%2», а здесь нужна задача «%3».</translation>
    </message>
    <message>
        <source>%1 could continue the list of squares or start a second one. Put a --- line between two puzzles, or write one list on one line, with one kind of separator.</source>
        <translation>%1 может продолжать список клеток или начинать второй. Поставьте между двумя задачами строку --- или запишите один список в одну строку, с одинаковыми разделителями.</translation>
    </message>
    <message>
        <source>The label %1 contradicts the order of the squares. Write them from the start to the end.</source>
        <translation>Подпись %1 противоречит порядку клеток. Запишите их от начала пути к концу.</translation>
    </message>
    <message>
        <source>%1 and another face’s colour would become the same colour, since a die has only eight. Give both one name, or choose another colour.</source>
        <translation>%1 и цвет другой грани стали бы одним цветом: у кубика их только восемь. Назовите оба одинаково или выберите другой цвет.</translation>
    </message>
    <message>
        <source>Read %1 as lit squares. It could also be a path.</source>
        <translation>Текст %1 прочитан как подсвеченные клетки. Это может быть и путь.</translation>
    </message>
    <message>
        <source>another place for the piece</source>
        <translation>другое место для фигуры</translation>
    </message>
    <message>
        <source>Let go on a square. Esc cancels.</source>
        <translation>Осталось отпустить на нужной клетке. Esc — отмена.</translation>
    </message>
    <message>
        <source>Click to make move %1 end here.</source>
        <translation>Щелчок — и ход %1 закончится здесь.</translation>
    </message>
    <message>
        <source>mending a move</source>
        <translation>исправление хода</translation>
    </message>
    <message>
        <source>Click where the path starts, or drag its first move.</source>
        <translation>Щелчок по клетке начнёт путь. Первый ход можно и протянуть.</translation>
    </message>
    <message>
        <source>Click one to see why</source>
        <translation>Строки можно нажимать</translation>
    </message>
    <message>
        <source>(none until the text is right)</source>
        <translation>(нет, пока в тексте ошибка)</translation>
    </message>
    <message>
        <source>Who fits?</source>
        <translation>Кто подходит?</translation>
    </message>
    <message>
        <source>Read as a path</source>
        <translation>Прочитать как путь</translation>
    </message>
    <message>
        <source>Show or hide the te&amp;xt</source>
        <translation>Показать или свернуть т&amp;екст</translation>
    </message>
    <message>
        <source>hidden faces</source>
        <translation>скрытые грани</translation>
    </message>
    <message>
        <source>Drag from here to add a move. A right click takes one back.</source>
        <translation>Отсюда можно протянуть новый ход. Правая кнопка отменит ход.</translation>
    </message>
    <message>
        <source>Imported into %1. Undo brings back what was there.</source>
        <translation>Импортировано во вкладку «%1». Отмена вернёт прежнюю задачу.</translation>
    </message>
    <message>
        <source>Click a square to add a move, or drag from the last point.</source>
        <translation>Щелчок по клетке добавит ход. Последнюю точку можно тянуть.</translation>
    </message>
    <message>
        <source>Add this collection’s puzzles of that kind as tests.</source>
        <translation>Добавить к тестам задачи этого вида из сборника.</translation>
    </message>
    <message>
        <source>There is no %1 puzzle here.</source>
        <translation>Здесь нет задач вида «%1».</translation>
    </message>
    <message>
        <source>All mistakes:</source>
        <translation>Все ошибки:</translation>
    </message>
    <message>
        <source>Changed since the last run. Press Run</source>
        <translation>После проверки были изменения. Нажмите «Проверить»</translation>
    </message>
    <message numerus="yes">
        <source>Passed all %n test(s)</source>
        <translation>
            <numerusform>Пройден %n тест</numerusform>
            <numerusform>Пройдены все %n теста</numerusform>
            <numerusform>Пройдены все %n тестов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+ %n random</source>
        <translation>
            <numerusform>+ %n случайный</numerusform>
            <numerusform>+ %n случайных</numerusform>
            <numerusform>+ %n случайных</numerusform>
        </translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Условие</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Run this input</source>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>Keep as my test</source>
        <translation>В мои тесты</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>Пример %1</translation>
    </message>
    <message>
        <source>Copy the input</source>
        <translation>Копировать ввод</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Ваши</translation>
    </message>
    <message>
        <source>Designed</source>
        <translation>Основные</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Случайные</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Исходный код</translation>
    </message>
    <message>
        <source>Show the original</source>
        <translation>Исходный тест</translation>
    </message>
    <message>
        <source>A judge never gives an input like this</source>
        <translation>В тестах жюри такого ввода не бывает</translation>
    </message>
    <message>
        <source>This input only: %1</source>
        <translation>Только этот ввод: %1</translation>
    </message>
    <message>
        <source>(not run on this input)</source>
        <translation>(на этом вводе не запускалась)</translation>
    </message>
    <message>
        <source>(no error messages)</source>
        <translation>(сообщений об ошибках нет)</translation>
    </message>
    <message>
        <source>%1 on line %2</source>
        <translation>%1 в строке %2</translation>
    </message>
    <message>
        <source>The program did not finish within %1 of processor time.</source>
        <translation>Программа не завершилась за %1 процессорного времени.</translation>
    </message>
    <message>
        <source>The program needed more than %1 MB.</source>
        <translation>Программе потребовалось больше %1 МБ.</translation>
    </message>
    <message>
        <source>The program wrote more than 64 MiB of error output and was stopped.</source>
        <translation>Программа вывела в поток ошибок больше 64 МиБ и была остановлена.</translation>
    </message>
    <message>
        <source>Wrong answer: your program also says %1</source>
        <translation>Неверный ответ: программа выводит лишнее — %1</translation>
    </message>
    <message>
        <source>Wrong answer: your program leaves out %1</source>
        <translation>Неверный ответ: программа не выводит %1</translation>
    </message>
    <message>
        <source>sample %1</source>
        <translation>пример %1</translation>
    </message>
    <message>
        <source>yours %1</source>
        <translation>ваш тест %1</translation>
    </message>
    <message>
        <source>test %1</source>
        <translation>тест %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Extra in %n test(s).</source>
        <translation>
            <numerusform>Лишнее имя в %n тесте.</numerusform>
            <numerusform>Лишнее имя в %n тестах.</numerusform>
            <numerusform>Лишнее имя в %n тестах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out in %n test(s).</source>
        <translation>
            <numerusform>Пропуск в %n тесте.</numerusform>
            <numerusform>Пропуск в %n тестах.</numerusform>
            <numerusform>Пропуск в %n тестах.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compile error</source>
        <translation>Ошибка компиляции</translation>
    </message>
    <message>
        <source>It runs again whenever you save it, on this computer, with your permissions and not in a sandbox.</source>
        <translation>Проверка повторяется при каждом сохранении. Программа работает на этом компьютере с вашими правами и имеет доступ к вашим файлам.</translation>
    </message>
    <message>
        <source>Testing: %1 of %2 done…</source>
        <translation>Идёт проверка: готово %1 из %2…</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>не пройден %n</numerusform>
            <numerusform>не пройдено %n</numerusform>
            <numerusform>не пройдено %n</numerusform>
        </translation>
    </message>
    <message>
        <source>saved at %1</source>
        <translation>файл сохранён в %1</translation>
    </message>
    <message>
        <source>Tests</source>
        <comment>a view</comment>
        <translation>Тесты</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>Running on this input…</source>
        <translation>Запуск на этом вводе…</translation>
    </message>
    <message>
        <source>Right so far. Building it again to look for hidden errors…</source>
        <translation>Пока всё верно. Сборка для поиска скрытых ошибок…</translation>
    </message>
    <message>
        <source>Right so far. Looking for hidden errors: %1 of %2…</source>
        <translation>Пока всё верно. Поиск скрытых ошибок: %1 из %2…</translation>
    </message>
    <message>
        <source>The extra checks (%1) found no hidden errors.</source>
        <translation>Дополнительные проверки (%1) не нашли скрытых ошибок.</translation>
    </message>
    <message>
        <source>The extra checks (%1) did not finish, so hidden errors may remain.</source>
        <translation>Дополнительные проверки (%1) не отработали, поэтому скрытые ошибки возможны.</translation>
    </message>
    <message>
        <source>Grade every program on this puzzle, with a row for each program.</source>
        <translation>Проверить все программы на этой задаче, по строке на программу.</translation>
    </message>
    <message>
        <source>Write a text for each pupil into this new or empty folder.</source>
        <translation>Записать отзыв для каждого ученика в эту новую или пустую папку.</translation>
    </message>
    <message>
        <source>Give each pupil marks for the programs in the files and folders.</source>
        <translation>Выставить каждому ученику баллы за программы из файлов и папок.</translation>
    </message>
    <message>
        <source>Save marks…</source>
        <translation>Сохранить баллы…</translation>
    </message>
    <message>
        <source>Save feedback…</source>
        <translation>Сохранить отзывы…</translation>
    </message>
    <message>
        <source>← Back to the class</source>
        <translation>← К таблице класса</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>another window is saving there</source>
        <translation>туда сейчас пишет другое окно</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>Сохранить баллы</translation>
    </message>
    <message>
        <source>Show pa&amp;ge:</source>
        <translation>&amp;Страница:</translation>
    </message>
    <message>
        <source>Add my tests from the collection</source>
        <translation>Добавлять мои тесты из сборника</translation>
    </message>
    <message>
        <source>The program wrote more than 64 MiB to files and was stopped.</source>
        <translation>Программа записала в файлы больше 64 МиБ и была остановлена.</translation>
    </message>
    <message>
        <source>writes more than 64 MiB to files</source>
        <translation>пишет в файлы больше 64 МиБ</translation>
    </message>
    <message>
        <source>by luck</source>
        <translation>повезло</translation>
    </message>
    <message>
        <source>stopped after five such tests</source>
        <translation>остановлена после пяти таких тестов</translation>
    </message>
    <message>
        <source>To upload it, open the folder, select all that is in it, and make a ZIP file of that.</source>
        <translation>Для загрузки откройте папку, выделите всё её содержимое и упакуйте в ZIP.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, строка %2</translation>
    </message>
    <message>
        <source>best of %1</source>
        <translation>лучшая из %1</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Ученик</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Сумма</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Примечания</translation>
    </message>
    <message>
        <source>not handed in</source>
        <translation>не сдано</translation>
    </message>
    <message>
        <source>not graded yet</source>
        <translation>ещё не проверено</translation>
    </message>
    <message>
        <source>answers no problem’s samples</source>
        <translation>не отвечает на примеры ни одной задачи</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n ученик</numerusform>
            <numerusform>%n ученика</numerusform>
            <numerusform>%n учеников</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n program(s)</source>
        <translation>
            <numerusform>%n программа</numerusform>
            <numerusform>%n программы</numerusform>
            <numerusform>%n программ</numerusform>
        </translation>
    </message>
    <message>
        <source>The name %1 is not in UTF-8. Rename it, and run again.</source>
        <translation>Имя %1 записано не в UTF-8. Переименуйте и проверьте снова.</translation>
    </message>
    <message>
        <source>It kept exceeding a limit, so the other tests were skipped.</source>
        <translation>Программа раз за разом превышала лимит, поэтому остальные тесты пропущены.</translation>
    </message>
    <message>
        <source>Where to save the feedback</source>
        <translation>Где создать папку с отзывами</translation>
    </message>
    <message>
        <source>Press Run to start testing</source>
        <translation>Нажмите «Проверить», чтобы начать</translation>
    </message>
    <message>
        <source>%1, puzzle %2</source>
        <translation>%1, задача %2</translation>
    </message>
    <message>
        <source>Homework: %1</source>
        <translation>Домашнее задание: %1</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Уровень: %1</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Домашнее задание</translation>
    </message>
    <message>
        <source>Homework %1</source>
        <translation>Домашнее задание %1</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Никто</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Никто из них</translation>
    </message>
    <message>
        <source>not answered</source>
        <translation>нет ответа</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Ещё не готово</translation>
    </message>
    <message>
        <source>A smaller puzzle works too. Can you find it?</source>
        <translation>А можно и короче. Догадаешься как?</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Сдать работу…</translation>
    </message>
    <message>
        <source>Who is solving?</source>
        <translation>Кто решает?</translation>
    </message>
    <message>
        <source>New pupil…</source>
        <translation>Новый ученик…</translation>
    </message>
    <message>
        <source>Change my name…</source>
        <translation>Изменить имя…</translation>
    </message>
    <message>
        <source>Another pupil has that name. Add your surname:</source>
        <translation>Такое имя уже есть. Добавь фамилию:</translation>
    </message>
    <message>
        <source>Put aside</source>
        <translation>Отложить</translation>
    </message>
    <message>
        <source>Second try</source>
        <translation>Исправление ошибок</translation>
    </message>
    <message>
        <source>not answered: %1</source>
        <translation>задач без ответа: %1</translation>
    </message>
    <message>
        <source>an older file, with no puzzles</source>
        <translation>старый файл, без самих задач</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Ошибок нет</translation>
    </message>
    <message>
        <source>Add results…</source>
        <translation>Добавить работы…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Right! %1 in a row</source>
        <translation>Верно! Уже %1 подряд</translation>
    </message>
    <message>
        <source>Not this time. See why</source>
        <translation>Неверно. Посмотри, в чём ошибка</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Пример</translation>
    </message>
    <message>
        <source>From now on, other pieces may be in the way. A queen fits too, if they block her diagonals.</source>
        <translation>Теперь на пути могут стоять другие фигуры. Ферзь тоже подходит: ему могли загородить диагонали.</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Следующий уровень</translation>
    </message>
    <message>
        <source>You have reached a new level: %1!</source>
        <translation>Открыт новый уровень: %1!</translation>
    </message>
    <message>
        <source>A second try does not change your results.</source>
        <translation>Исправление ошибок не меняет итогов.</translation>
    </message>
    <message>
        <source>Press “Hand in”, and give the file to your teacher.</source>
        <translation>Нажми «Сдать работу» и отдай файл учителю.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Everybody</source>
        <translation>Обо всех</translation>
    </message>
    <message>
        <source>&amp;About:</source>
        <translation>&amp;Тема:</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Show the puzzles’ titles</source>
        <translation>Показывать названия задач</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Название:</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>%1: it has puzzles, but no results.</source>
        <translation>%1: здесь задачи, а не работа ученика.</translation>
    </message>
    <message>
        <source>In each puzzle, tick everyone who fits. There may be several.</source>
        <translation>В каждой задаче отметь всех, кто подходит. Их может быть несколько.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Печать</translation>
    </message>
    <message>
        <source>&amp;Show on a projector</source>
        <translation>&amp;Показать на проекторе</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Save as &amp;homework…</source>
        <translation>Сохранить домашнее &amp;задание…</translation>
    </message>
    <message>
        <source>Open pupils’ &amp;results…</source>
        <translation>Открыть работы &amp;учеников…</translation>
    </message>
    <message>
        <source>No Roman numerals here, so nothing breaks the rule</source>
        <translation>Римских чисел нет: правило не нарушено</translation>
    </message>
    <message>
        <source>The piece stood alone on the board.</source>
        <translation>Фигура стояла на доске одна.</translation>
    </message>
    <message>
        <source>Light a square</source>
        <translation>Подсвети клетку</translation>
    </message>
    <message>
        <source>An empty board does not count.</source>
        <translation>Пустая доска не считается.</translation>
    </message>
    <message>
        <source>mistakes: %1</source>
        <translation>ошибки: %1</translation>
    </message>
    <message>
        <source>Hardest: puzzle %1, failed by %2 of %3</source>
        <translation>Самая трудная задача — № %1: неверных ответов %2 из %3</translation>
    </message>
    <message>
        <source>Most often missed, in all the puzzles: %1</source>
        <translation>Чаще всего не отмечали: %1</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Сдать работу</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Задания</translation>
    </message>
    <message>
        <source>Homework</source>
        <comment>A narrow button</comment>
        <translation>На дом</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Воспроизвести</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Copy results</source>
        <translation>Копировать итоги</translation>
    </message>
    <message>
        <source>Save results…</source>
        <translation>Сохранить итоги…</translation>
    </message>
    <message>
        <source>Copied the results.</source>
        <translation>Итоги скопированы.</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>Сохранить итоги</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Рисунок SVG</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Идёт импорт…</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Импорт отменён.</translation>
    </message>
    <message>
        <source>Open as text</source>
        <translation>Открыть как текст</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Готовим страницы…</translation>
    </message>
    <message>
        <source>&amp;Puzzles:</source>
        <translation>&amp;Задачи:</translation>
    </message>
    <message>
        <source>Answer &amp;key:</source>
        <translation>&amp;Ответы:</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Кратко</translation>
    </message>
    <message>
        <source>With pictures</source>
        <translation>С рисунками</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Без ответов</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Выделенные</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>Эта задача</translation>
    </message>
    <message>
        <source>Green corners mark its other places.</source>
        <translation>Зелёные уголки — другие возможные места.</translation>
    </message>
    <message>
        <source>%1: move %2 is impossible. It has no move from %3.</source>
        <translation>%1 не сделает %2-й ход: с клетки %3 ходить некуда.</translation>
    </message>
    <message>
        <source>%1 can start on %2.</source>
        <translation>%1 может начать с клетки %2.</translation>
    </message>
    <message>
        <source>%1 can make move %2, from %3 to %4.</source>
        <translation>%1 может сделать %2-й ход (%3–%4).</translation>
    </message>
    <message>
        <source>on the path</source>
        <translation>на пути</translation>
    </message>
    <message>
        <source>would be lit too</source>
        <translation>тоже была бы подсвечена</translation>
    </message>
    <message>
        <source>ticked</source>
        <translation>с галочкой</translation>
    </message>
    <message>
        <source>Esc puts it back.</source>
        <translation>Esc — отмена.</translation>
    </message>
    <message>
        <source>Slide the blocker along its line, or off the board. Esc puts it back.</source>
        <translation>Преграду можно двигать по её линии или убрать с доски. Esc — отмена.</translation>
    </message>
    <message>
        <source>%1: put it on a square to light its moves.</source>
        <translation>%1: если поставить фигуру на клетку, её ходы подсветятся.</translation>
    </message>
    <message>
        <source>Blocker: put it on a lit square to stop the piece there.</source>
        <translation>Преграда: на подсвеченной клетке она остановит фигуру.</translation>
    </message>
    <message>
        <source>A blocker needs a piece to block. First put one on the board, or click one in the list.</source>
        <translation>Преграде некому мешать. Сначала нужно поставить фигуру на доску или выбрать её в списке.</translation>
    </message>
    <message>
        <source>removing a blocker</source>
        <translation>удаление преграды</translation>
    </message>
    <message>
        <source>moving the piece</source>
        <translation>перенос фигуры</translation>
    </message>
    <message>
        <source>moving a blocker</source>
        <translation>перенос преграды</translation>
    </message>
    <message>
        <source>adding a blocker</source>
        <translation>добавление преграды</translation>
    </message>
    <message>
        <source>putting a piece down</source>
        <translation>постановка фигуры</translation>
    </message>
    <message>
        <source>Click a square to add a move after point %1.</source>
        <translation>Щелчок по клетке добавит ход после точки %1.</translation>
    </message>
    <message>
        <source>Drag point %1 to move it. A right click removes it.</source>
        <translation>Точку %1 можно перетащить. Правая кнопка удалит её.</translation>
    </message>
    <message>
        <source>Pieces to put on the board</source>
        <translation>Фигуры, которые можно поставить на доску</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>Преграда</translation>
    </message>
    <message>
        <source>fails on: %1</source>
        <translation>не подходит: %1</translation>
    </message>
    <message>
        <source>Starting square</source>
        <translation>Начальная клетка</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Ход %1</translation>
    </message>
    <message>
        <source>Moves %1 to %2</source>
        <translation>Ходы с %1 по %2</translation>
    </message>
    <message>
        <source>Move %1, %2 to %3, is not along a rank or a file</source>
        <translation>%1-й ход (%2–%3): ладья ходит только по прямой</translation>
    </message>
    <message>
        <source>Wherever it stands, it cannot reach both %1 and %2</source>
        <translation>Ни с одной клетки не достать и до %1, и до %2</translation>
    </message>
    <message>
        <source>Wherever it stands, it cannot reach all of %1</source>
        <translation>Ни с одной клетки не достать сразу до %1</translation>
    </message>
    <message>
        <source>Could stand on %1, if her own pieces block her diagonal moves</source>
        <translation>Может стоять на %1, если свои фигуры закрывают диагонали</translation>
    </message>
    <message>
        <source>Could stand on %1, if her own pieces block her straight moves</source>
        <translation>Может стоять на %1, если свои фигуры закрывают ходы по прямой</translation>
    </message>
    <message>
        <source>Nearest on %1, but a piece’s own square is never lit</source>
        <translation>Лучшее место — %1, но клетка под фигурой не подсвечивается</translation>
    </message>
    <message>
        <source>Nearest on %1, but then %2 would be lit too</source>
        <translation>Лучшее место — %1, но тогда надо подсветить и %2</translation>
    </message>
    <message>
        <source>Nearest on %1, but from there it cannot reach %2</source>
        <translation>Лучшее место — %1, но оттуда не достать до %2</translation>
    </message>
    <message>
        <source>%1 comes nearest on %2.</source>
        <translation>%1: лучшее место — %2.</translation>
    </message>
    <message>
        <source>But a piece’s own square is never lit.</source>
        <translation>Но клетка под фигурой не подсвечивается.</translation>
    </message>
    <message>
        <source>From there it cannot reach the crossed squares.</source>
        <translation>Оттуда не достать до клеток с крестиком.</translation>
    </message>
    <message>
        <source>From there it cannot reach %1.</source>
        <translation>Оттуда не достать до %1.</translation>
    </message>
    <message>
        <source>The %1 is not prime, but it is a digit</source>
        <translation>Число %1 записано цифрой, а так нельзя</translation>
    </message>
    <message>
        <source>The %1 is prime, but it is not a digit</source>
        <translation>Число %1 должно быть записано цифрой</translation>
    </message>
    <message>
        <source>The %1 is %2, and the rule forbids black and white</source>
        <translation>Грань с числом %1 — %2, а чёрных и белых быть не должно</translation>
    </message>
    <message>
        <source>The %1 breaks the rule too</source>
        <translation>Грань с числом %1 тоже нарушает правило</translation>
    </message>
    <message>
        <source>The %1 and the %2 break the rule too</source>
        <translation>Грани с числами %1 и %2 тоже нарушают правило</translation>
    </message>
    <message>
        <source>Primes (2, 3, 5) are digits; the rest are not</source>
        <translation>Цифрами записаны 2, 3 и 5, и только они</translation>
    </message>
    <message>
        <source>Click or drag to light squares, or drag a piece onto the board.</source>
        <translation>Щелчок подсветит клетку. Можно и перетащить фигуру на доску.</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Отменить %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Повторить %1</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Отменили %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Повторили %1</translation>
    </message>
    <message>
        <source>%1: does the %2 follow the rule?</source>
        <translation>%1: подходит ли под правило грань %2?</translation>
    </message>
    <message>
        <source>%1: do the %2 and the %3 follow the rule?</source>
        <translation>Посмотри на %2 и %3. %1 возьмёт такой кубик?</translation>
    </message>
    <message>
        <source>%1 on %2. The small pieces are its own, and block its way.</source>
        <translation>%1 на %2. Маленькие фигуры — свои, они закрывают дорогу.</translation>
    </message>
    <message>
        <source>But it cannot stand on the starting square.</source>
        <translation>Но стоять на начальной клетке не может.</translation>
    </message>
    <message>
        <source>But it cannot make move %1.</source>
        <translation>А %1-й ход — не может.</translation>
    </message>
    <message>
        <source>Put the piece on a square to light all its moves from there. Esc puts it back.</source>
        <translation>Если поставить фигуру на клетку, подсветятся все её ходы оттуда. Esc — отмена.</translation>
    </message>
    <message>
        <source>Move %1, %2 to %3: the pawn has reached the end of the board</source>
        <translation>%1-й ход (%2–%3): пешка уже дошла до края доски</translation>
    </message>
    <message>
        <source>Move %1, %2 to %3, is too far: a pawn goes one square, or two from its home rank</source>
        <translation>%1-й ход (%2–%3): пешка так далеко не ходит</translation>
    </message>
    <message>
        <source>To reach %1, it would have to stand on a lit square</source>
        <translation>Чтобы достать до %1, надо стоять на подсвеченной клетке</translation>
    </message>
    <message numerus="yes">
        <source>Nearest on %1, but %n square(s) do not match</source>
        <translation>
            <numerusform>Лучшее место — %1, но %n клетка не совпадает</numerusform>
            <numerusform>Лучшее место — %1, но %n клетки не совпадают</numerusform>
            <numerusform>Лучшее место — %1, но %n клеток не совпадают</numerusform>
        </translation>
    </message>
    <message>
        <source>Nearest on %1, but %2 do not match</source>
        <translation>Лучшее место — %1, но не совпадают %2</translation>
    </message>
    <message>
        <source>Nearest on %1, but then %2 would not be lit</source>
        <translation>Лучшее место — %1, но тогда надо погасить %2</translation>
    </message>
    <message>
        <source>It could also go to the unlit squares with a plus.</source>
        <translation>Есть ещё ходы на клетки с плюсом, а там нет подсветки.</translation>
    </message>
    <message>
        <source>It could also go to %1, where nothing is lit.</source>
        <translation>Есть ещё ход на %1, а там нет подсветки.</translation>
    </message>
    <message>
        <source>The %1 also clashes with the %2</source>
        <translation>Грани с числами %1 и %2 тоже не сочетаются</translation>
    </message>
    <message>
        <source>All three faces follow the rule</source>
        <translation>Ни одна грань не нарушает правило</translation>
    </message>
    <message>
        <source>Small pieces are blockers.</source>
        <translation>Маленькие фигуры — преграды.</translation>
    </message>
    <message>
        <source>Click one to mend it.</source>
        <translation>Щелчок по точке исправит ход.</translation>
    </message>
    <message>
        <source>No other square does better.</source>
        <translation>На других клетках не лучше.</translation>
    </message>
    <message>
        <source>%1 was forgotten on another computer. You are now the Guest.</source>
        <translation>%1: имя и результаты стёрли на другом компьютере. Теперь выбран «Гость».</translation>
    </message>
    <message>
        <source>This homework was also done on another computer. Both attempts are kept: the other one is in the menu under your name.</source>
        <translation>Это задание решали и на другом компьютере. Сохранены обе попытки: вторая — в меню под твоим именем.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Стереть всё</translation>
    </message>
    <message>
        <source>All of its puzzles</source>
        <translation>Все задачи</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Задача %1</translation>
    </message>
    <message>
        <source>The title of puzzle %1</source>
        <translation>Название задачи %1</translation>
    </message>
    <message>
        <source>Some settings</source>
        <translation>Часть настроек</translation>
    </message>
    <message>
        <source>The Guest’s progress</source>
        <translation>Успехи «Гостя»</translation>
    </message>
    <message>
        <source>The puzzle in the tab %1</source>
        <translation>Задача на вкладке «%1»</translation>
    </message>
    <message>
        <source>Guest of %1</source>
        <translation>Гость с компьютера %1</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Lineup</source>
        <translation>файл %1 сохранён более новой версией Lineup</translation>
    </message>
    <message>
        <source>Some saved work cannot be opened: %1. The file is left as it is.</source>
        <translation>Часть сохранённой работы не удаётся открыть: %1. Файл остался нетронутым.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>файл %1 не читается: %2</translation>
    </message>
    <message>
        <source>%1: the saved file is damaged. All that could be read is open.</source>
        <translation>%1: сохранённый файл повреждён. Открыто всё, что удалось прочитать.</translation>
    </message>
    <message>
        <source>Missing:</source>
        <translation>Не хватает:</translation>
    </message>
    <message>
        <source>The original is kept as %1</source>
        <translation>Исходный файл лежит здесь: %1</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>A pupil</source>
        <translation>Один из учеников</translation>
    </message>
    <message>
        <source>The level in %1</source>
        <translation>Уровень на вкладке «%1»</translation>
    </message>
    <message>
        <source>Part of the count of answers in %1</source>
        <translation>Часть счёта ответов на вкладке «%1»</translation>
    </message>
    <message>
        <source>The pupil’s name</source>
        <translation>Имя ученика</translation>
    </message>
    <message>
        <source>A puzzle of Make one in %1</source>
        <translation>Придуманная задача на вкладке «%1»</translation>
    </message>
    <message>
        <source>A round of Practice</source>
        <translation>Раунд тренировки</translation>
    </message>
    <message>
        <source>%1, the answer to puzzle %2</source>
        <translation>%1, ответ на задачу %2</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Этот компьютер</translation>
    </message>
    <message>
        <source>Work in Lineup</source>
        <translation>Работа в Lineup</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Сохранить копию</translation>
    </message>
    <message>
        <source>To get the work back, open this file with File, Import.</source>
        <translation>Чтобы вернуть работу, этот файл нужно открыть через «Файл», «Импортировать».</translation>
    </message>
    <message>
        <source>This is a copy of work. Import it by itself.</source>
        <translation>Это копия работы. Импортируйте её отдельно.</translation>
    </message>
    <message>
        <source>The work in %1 is back, together with what was here.</source>
        <translation>Работа из файла %1 добавлена к той, что здесь была.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Сохранить копию…</translation>
    </message>
    <message>
        <source>Your latest work could not be saved. Save a copy of it somewhere else, such as on a memory stick? To get the work back, open the copy with File, Import.</source>
        <translation>Последние изменения не удалось сохранить. Сохранить копию работы в другом месте, например на флешке? Потом её можно открыть через «Файл», «Импортировать».</translation>
    </message>
    <message>
        <source>Quit and lose it</source>
        <translation>Выйти без сохранения</translation>
    </message>
    <message>
        <source>The rounds of Practice</source>
        <translation>Раунды тренировки</translation>
    </message>
    <message>
        <source>The second try at mistakes</source>
        <translation>Работа над ошибками</translation>
    </message>
    <message>
        <source>All homework</source>
        <translation>Все домашние задания</translation>
    </message>
    <message>
        <source>%1 of %2 done, %3 right</source>
        <translation>сделано %1 из %2, верно %3</translation>
    </message>
    <message>
        <source>Forget me and my work…</source>
        <translation>Стереть меня и мою работу…</translation>
    </message>
    <message>
        <source>Forget %1, with all their levels, results and homework? This cannot be undone. Other pupils keep theirs.</source>
        <translation>%1. Стереть это имя и все решённые задачи? Вернуть их будет нельзя. У других учеников всё останется.</translation>
    </message>
    <message>
        <source>A pupil’s name, and all of their work</source>
        <translation>Имя ученика и вся его работа</translation>
    </message>
    <message>
        <source>Find it in Practice under: %1.</source>
        <translation>В «Тренировке» она записана на имя: %1.</translation>
    </message>
    <message>
        <source>Open pupils’ results</source>
        <translation>Открыть работы учеников</translation>
    </message>
    <message>
        <source>%1: a part of it, or of the record next to it</source>
        <translation>%1: часть этой или соседней записи</translation>
    </message>
    <message>
        <source>Work on %1</source>
        <translation>Работа на %1</translation>
    </message>
    <message>
        <source>To join them, put their files into one subfolder.</source>
        <translation>Чтобы объединить их, сложите их файлы в одну подпапку.</translation>
    </message>
    <message>
        <source>changing the limits and tests</source>
        <translation>изменение лимитов и тестов</translation>
    </message>
    <message>
        <source>Your classes</source>
        <translation>Ваши классы</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Выбрать папку…</translation>
    </message>
    <message>
        <source>Limits and tests…</source>
        <translation>Лимиты и тесты…</translation>
    </message>
    <message>
        <source>Clear all my corrections</source>
        <translation>Убрать все мои исправления</translation>
    </message>
    <message>
        <source>clearing the corrections</source>
        <translation>удаление исправлений</translation>
    </message>
    <message>
        <source>Grade the class</source>
        <translation>Проверить класс</translation>
    </message>
    <message>
        <source>Grade what is new</source>
        <translation>Проверить новое</translation>
    </message>
    <message>
        <source>Find the folder…</source>
        <translation>Найти папку…</translation>
    </message>
    <message>
        <source>They are one</source>
        <translation>Это один ученик</translation>
    </message>
    <message>
        <source>They are different</source>
        <translation>Разные ученики</translation>
    </message>
    <message>
        <source>keeping rows apart</source>
        <translation>решение, что ученики разные</translation>
    </message>
    <message>
        <source>The class’s files are not in its folder</source>
        <translation>В папке класса нет его файлов</translation>
    </message>
    <message>
        <source>The marks are as they were saved.</source>
        <translation>Показаны сохранённые баллы.</translation>
    </message>
    <message>
        <source>This folder has no programs</source>
        <translation>В этой папке нет программ</translation>
    </message>
    <message>
        <source>Put the pupils’ files into it, or choose another.</source>
        <translation>Положите в неё файлы учеников или выберите другую.</translation>
    </message>
    <message>
        <source>Not graded yet: %1</source>
        <translation>Ещё не проверено: %1</translation>
    </message>
    <message>
        <source>Graded on %1</source>
        <translation>Проверено %1</translation>
    </message>
    <message>
        <source>Put all that the class handed in into one folder, and choose it or drop it here.
Each pupil may have a subfolder, or files with their name. A download from Moodle or ejudge works too.

The programs run on this computer, with your permissions and not in a sandbox.</source>
        <translation>Сложите всё, что сдал класс, в одну папку и выберите её или перетащите сюда.
У ученика может быть своя подпапка или файлы с его именем. Подойдёт и выгрузка из Moodle или ejudge.

Программы запускаются на этом компьютере, с вашими правами и без изоляции.</translation>
    </message>
    <message>
        <source>The tests give %1.</source>
        <translation>По тестам: %1.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation>Задача: %1</translation>
    </message>
    <message>
        <source>Choose its problem</source>
        <translation>Выбрать задачу</translation>
    </message>
    <message>
        <source>%1, saved on %2 at %3</source>
        <translation>%1, сохранён %2 в %3</translation>
    </message>
    <message>
        <source>This try counts, by your choice.</source>
        <translation>Засчитана эта попытка: её выбрали вы.</translation>
    </message>
    <message>
        <source>This try counts, as the best.</source>
        <translation>Засчитана эта попытка: она лучшая.</translation>
    </message>
    <message>
        <source>See the tests</source>
        <translation>Показать тесты</translation>
    </message>
    <message>
        <source>See the failure</source>
        <translation>Показать ошибку</translation>
    </message>
    <message>
        <source>Open the source</source>
        <translation>Открыть код</translation>
    </message>
    <message>
        <source>Count this try</source>
        <translation>Засчитать эту попытку</translation>
    </message>
    <message>
        <source>Count the best</source>
        <translation>Засчитать лучшую</translation>
    </message>
    <message>
        <source>Let Lineup find it</source>
        <translation>Определить автоматически</translation>
    </message>
    <message>
        <source>choosing a file’s problem</source>
        <translation>выбор задачи для файла</translation>
    </message>
    <message>
        <source>choosing a try</source>
        <translation>выбор попытки</translation>
    </message>
    <message>
        <source>Use the tests’ mark</source>
        <translation>Вернуть балл по тестам</translation>
    </message>
    <message>
        <source>Your mark</source>
        <translation>Ваш балл</translation>
    </message>
    <message>
        <source>Comment for the pupil</source>
        <translation>Комментарий для ученика</translation>
    </message>
    <message>
        <source>setting a mark</source>
        <translation>выставление балла</translation>
    </message>
    <message>
        <source>writing a comment</source>
        <translation>ввод комментария</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Переименовать…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Объединить…</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>Разделить…</translation>
    </message>
    <message>
        <source>leaving a row out</source>
        <translation>исключение строки</translation>
    </message>
    <message>
        <source>bringing a row back</source>
        <translation>возврат строки</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Исключить</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Click a mark to see why it was given, or to change it.</source>
        <translation>Щёлкните по баллу, чтобы узнать, за что он, или изменить его.</translation>
    </message>
    <message>
        <source>This row is left out of the spreadsheet and the feedback.</source>
        <translation>Эта строка не попадёт ни в таблицу, ни в отзывы.</translation>
    </message>
    <message>
        <source>Nothing was handed in for this problem.</source>
        <translation>По этой задаче ничего не сдано.</translation>
    </message>
    <message>
        <source>No file is known to be for this problem. This one may be:</source>
        <translation>Файл по этой задаче не найден. Возможно, это он:</translation>
    </message>
    <message>
        <source>Choose your program, and press Run</source>
        <translation>Выберите свою программу и нажмите «Проверить»</translation>
    </message>
    <message>
        <source>Drop your source file here, or type a command</source>
        <translation>Перетащите сюда файл с кодом или введите команду</translation>
    </message>
    <message>
        <source>File or command</source>
        <translation>Файл или команда</translation>
    </message>
    <message>
        <source>Another row has this name. If it is the same pupil, merge the rows.</source>
        <translation>Такое имя уже есть в другой строке. Если это тот же ученик, объедините строки.</translation>
    </message>
    <message>
        <source>renaming a pupil</source>
        <translation>переименование ученика</translation>
    </message>
    <message>
        <source>Merge two rows</source>
        <translation>Объединить две строки</translation>
    </message>
    <message>
        <source>%1 is the same pupil as:</source>
        <translation>%1 — тот же ученик, что и:</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Объединить</translation>
    </message>
    <message>
        <source>Split a row</source>
        <translation>Разделить строку</translation>
    </message>
    <message>
        <source>Tick the files that are another pupil’s:</source>
        <translation>Отметьте файлы другого ученика:</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Разделить</translation>
    </message>
    <message>
        <source>splitting a row</source>
        <translation>разделение строки</translation>
    </message>
    <message>
        <source>merging rows</source>
        <translation>объединение строк</translation>
    </message>
    <message>
        <source>Limits and tests</source>
        <translation>Лимиты и тесты</translation>
    </message>
    <message>
        <source>The 50 standard tests for each problem</source>
        <translation>50 основных тестов на каждую задачу</translation>
    </message>
    <message numerus="yes">
        <source>Those, and the %n that I added before</source>
        <translation>
            <numerusform>Они и ещё %n мой прежний тест</numerusform>
            <numerusform>Они и ещё %n моих прежних теста</numerusform>
            <numerusform>Они и ещё %n моих прежних тестов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Those, and the %n in my collection</source>
        <translation>
            <numerusform>Они и ещё %n тест из моего сборника</numerusform>
            <numerusform>Они и ещё %n теста из моего сборника</numerusform>
            <numerusform>Они и ещё %n тестов из моего сборника</numerusform>
        </translation>
    </message>
    <message>
        <source>To add tests of your own, put them into the collection.</source>
        <translation>Чтобы добавить свои тесты, поместите их в сборник.</translation>
    </message>
    <message>
        <source>A change grades the programs again. Your corrections stay.</source>
        <translation>После изменения программы будут проверены заново. Ваши исправления останутся.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
    <message>
        <source>Megabytes</source>
        <translation>Мегабайты</translation>
    </message>
    <message>
        <source>The file is not there any more.</source>
        <translation>Этого файла больше нет.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Это не текстовый файл.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>My program</source>
        <translation>Моя программа</translation>
    </message>
    <message>
        <source>A class</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>Whose programs</source>
        <translation>Чьи программы</translation>
    </message>
    <message>
        <source>A file’s result, which grading again brings back</source>
        <translation>Результат одного из файлов; его вернёт повторная проверка</translation>
    </message>
    <message>
        <source>The limits in %1</source>
        <translation>Лимиты задачи «%1»</translation>
    </message>
    <message>
        <source>One of your tests in %1</source>
        <translation>Один из ваших тестов к задаче «%1»</translation>
    </message>
    <message>
        <source>Whose a file is</source>
        <translation>Чей это файл</translation>
    </message>
    <message>
        <source>Whether a pupil is left out</source>
        <translation>Исключён ли ученик</translation>
    </message>
    <message>
        <source>Whether two rows are one pupil</source>
        <translation>Один ли ученик в двух строках</translation>
    </message>
    <message>
        <source>The problem that a file solves</source>
        <translation>Какую задачу решает файл</translation>
    </message>
    <message>
        <source>The try that counts</source>
        <translation>Какая попытка засчитана</translation>
    </message>
    <message>
        <source>A mark that was set by hand</source>
        <translation>Балл, выставленный вручную</translation>
    </message>
    <message>
        <source>A comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>The class’s folder</source>
        <translation>Папка класса</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>Класс %1</translation>
    </message>
    <message>
        <source>&amp;Grade a class</source>
        <translation>Про&amp;верить программы класса</translation>
    </message>
    <message>
        <source>not graded: needs %1</source>
        <translation>не проверено: нужен %1</translation>
    </message>
    <message>
        <source>not graded: %1</source>
        <translation>не проверено: %1</translation>
    </message>
    <message>
        <source>not a program until “.txt” is taken off its name</source>
        <translation>не программа, пока в конце имени стоит «.txt»</translation>
    </message>
    <message>
        <source>an empty folder</source>
        <translation>пустая папка</translation>
    </message>
    <message>
        <source>not a program</source>
        <translation>не программа</translation>
    </message>
    <message>
        <source>imports %1, which is a whole solution</source>
        <translation>подключает %1, а это готовое решение</translation>
    </message>
    <message>
        <source>prints nothing</source>
        <translation>ничего не выводит</translation>
    </message>
    <message>
        <source>a helper of another program</source>
        <translation>вспомогательный файл другой программы</translation>
    </message>
    <message>
        <source>not run, since only sources are graded</source>
        <translation>не запускался: проверяется только исходный код</translation>
    </message>
    <message>
        <source>Identical to %1</source>
        <translation>Совпадает с файлом %1</translation>
    </message>
    <message>
        <source>identical file: %1</source>
        <translation>такой же файл: %1</translation>
    </message>
    <message>
        <source>no files</source>
        <translation>нет файлов</translation>
    </message>
    <message>
        <source>%1 may be one pupil. They are kept apart.</source>
        <translation>%1 — возможно, один ученик. Пока это разные строки.</translation>
    </message>
    <message>
        <source>%1, set by your coach</source>
        <translation>%1, балл поставил тренер</translation>
    </message>
    <message>
        <source>no mark (%1)</source>
        <translation>без балла (%1)</translation>
    </message>
    <message>
        <source>no working program was found</source>
        <translation>работающая программа не найдена</translation>
    </message>
    <message>
        <source>feedback for %1</source>
        <translation>отзыв о работе — %1</translation>
    </message>
    <message>
        <source>Here are your marks. Each test that a program passes earns one point.</source>
        <translation>Вот ваши баллы. Каждый пройденный тест даёт один балл.</translation>
    </message>
    <message>
        <source>Your coach writes: %1</source>
        <translation>Тренер пишет: %1</translation>
    </message>
    <message>
        <source>Your program passes, but it has a hidden error. This input shows it:</source>
        <translation>Ваша программа проходит тесты, но в ней есть скрытая ошибка. Она видна на таких данных:</translation>
    </message>
    <message>
        <source>This is the simplest input that was found on which your program fails:</source>
        <translation>Вот самые простые из найденных данных, на которых ваша программа ошибается:</translation>
    </message>
    <message>
        <source>Your program fails on this input:</source>
        <translation>Ваша программа ошибается на таких данных:</translation>
    </message>
    <message>
        <source>It passes every test. Well done!</source>
        <translation>Все тесты пройдены. Отлично!</translation>
    </message>
    <message>
        <source>This try does not count towards your mark.</source>
        <translation>Эта попытка в балл не вошла.</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Не проверено</translation>
    </message>
    <message>
        <source>set by hand</source>
        <translation>выставлен вручную</translation>
    </message>
    <message>
        <source>set by hand; the tests give %1</source>
        <translation>выставлен вручную; по тестам %1</translation>
    </message>
    <message>
        <source>chosen from %1</source>
        <translation>выбрана из %1</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>исключён</translation>
    </message>
    <message>
        <source>%1 (of %2)</source>
        <translation>%1 (из %2)</translation>
    </message>
    <message>
        <source>Grade it again</source>
        <translation>Проверить заново</translation>
    </message>
    <message>
        <source>A mark is a whole number from 0 to %1. The mark is not changed.</source>
        <translation>Балл — целое число от 0 до %1. Пока он не изменён.</translation>
    </message>
    <message>
        <source>Your coach’s mark counts in place of this result.</source>
        <translation>Вместо этого результата засчитан балл тренера.</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Всё равно сохранить</translation>
    </message>
    <message>
        <source>It counts as one pupil. To part them, move their files out of it.</source>
        <translation>Она считается одним учеником. Чтобы разделить их, вынесите их файлы из этой папки.</translation>
    </message>
    <message>
        <source>keeping a row whole</source>
        <translation>решение не делить строку</translation>
    </message>
    <message>
        <source>Is all of %1 one pupil’s work?</source>
        <translation>Всё в папке %1 — работа одного ученика?</translation>
    </message>
    <message>
        <source>These may be named after other pupils: %1</source>
        <translation>Эти файлы могут быть названы именами других учеников: %1</translation>
    </message>
    <message>
        <source>One pupil</source>
        <translation>Один ученик</translation>
    </message>
    <message>
        <source>A row for each name</source>
        <translation>Каждому имени — строка</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Оставить %1</translation>
    </message>
    <message>
        <source>Which mark does %1 get for %2?</source>
        <translation>Какой балл получает %1 за задачу «%2»?</translation>
    </message>
    <message>
        <source>The folder %1 may hold several pupils’ work: %2</source>
        <translation>В папке %1 могут быть работы нескольких учеников: %2</translation>
    </message>
    <message>
        <source>set by hand to %1</source>
        <translation>вручную выставлен балл %1</translation>
    </message>
    <message>
        <source>may be several pupils: %1</source>
        <translation>возможно, несколько учеников: %1</translation>
    </message>
    <message>
        <source>set by hand before the tests changed</source>
        <translation>выставлен вручную до изменения тестов</translation>
    </message>
    <message>
        <source>Different marks were set by hand: %1.</source>
        <translation>Вручную выставлены разные баллы: %1.</translation>
    </message>
    <message>
        <source>You set %1 when there was another number of tests.</source>
        <translation>Балл %1 вы выставили при другом числе тестов.</translation>
    </message>
    <message>
        <source>the try was chosen among other files</source>
        <translation>попытка выбрана среди других файлов</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>коммент.</translation>
    </message>
    <message>
        <source>Keep my choice</source>
        <translation>Оставить мой выбор</translation>
    </message>
    <message>
        <source>Which try of %1 counts for %2?</source>
        <translation>%1: какую попытку засчитать в задаче «%2»?</translation>
    </message>
    <message>
        <source>Marks may change once you answer the question above the table.</source>
        <translation>Баллы могут измениться, когда вы ответите на вопрос над таблицей.</translation>
    </message>
    <message>
        <source>You set %1 before the files in this cell changed.</source>
        <translation>Балл %1 вы выставили до того, как файлы в этой ячейке изменились.</translation>
    </message>
    <message>
        <source>You chose %1 before the files in this cell changed.</source>
        <translation>Файл %1 вы выбрали до того, как файлы в этой ячейке изменились.</translation>
    </message>
    <message>
        <source>Move to that row</source>
        <translation>Перенести в эту строку</translation>
    </message>
    <message>
        <source>removing a row</source>
        <translation>удаление строки</translation>
    </message>
    <message>
        <source>moving to another lesson</source>
        <translation>перенос в другой урок</translation>
    </message>
    <message>
        <source>copying to another lesson</source>
        <translation>копирование в другой урок</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation>Мои задачи</translation>
    </message>
    <message>
        <source>renaming the lesson</source>
        <translation>переименование урока</translation>
    </message>
    <message>
        <source>changing the level</source>
        <translation>смену уровня</translation>
    </message>
    <message>
        <source>removing the lesson</source>
        <translation>удаление урока</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>Попытка %1</translation>
    </message>
    <message>
        <source>adding results</source>
        <translation>добавление работ</translation>
    </message>
    <message>
        <source>Results of %1</source>
        <comment>A date</comment>
        <translation>Работы за %1</translation>
    </message>
    <message>
        <source>This homework was removed on another computer.</source>
        <translation>Это домашнее задание убрали на другом компьютере.</translation>
    </message>
    <message numerus="yes">
        <source>%n of them fit(s).</source>
        <translation>
            <numerusform>Подходит %n фигура.</numerusform>
            <numerusform>Подходят %n фигуры.</numerusform>
            <numerusform>Подходят %n фигур.</numerusform>
        </translation>
    </message>
    <message>
        <source>making a lesson</source>
        <translation>создание урока</translation>
    </message>
    <message>
        <source>Homework to do: %1</source>
        <translation>Надо доделать: %1</translation>
    </message>
    <message>
        <source>Remove this homework…</source>
        <translation>Убрать это задание…</translation>
    </message>
    <message>
        <source>Forget several pupils…</source>
        <translation>Стереть нескольких учеников…</translation>
    </message>
    <message>
        <source>Remove: %1…</source>
        <translation>Убрать: %1…</translation>
    </message>
    <message numerus="yes">
        <source>You have %n puzzle(s) left. Hand in what you have done so far?</source>
        <translation>
            <numerusform>У тебя осталась %n задача. Сдать то, что уже сделано?</numerusform>
            <numerusform>У тебя осталось %n задачи. Сдать то, что уже сделано?</numerusform>
            <numerusform>У тебя осталось %n задач. Сдать то, что уже сделано?</numerusform>
        </translation>
    </message>
    <message>
        <source>Somebody called %1 has worked here before. Is that you?</source>
        <translation>Здесь уже есть ученик по имени %1. Это ты?</translation>
    </message>
    <message>
        <source>No, I only have the same name</source>
        <translation>Нет, меня просто зовут так же</translation>
    </message>
    <message>
        <source>Yes, that is me</source>
        <translation>Да, это я</translation>
    </message>
    <message>
        <source>Forget several pupils</source>
        <translation>Стереть нескольких учеников</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Ученики</translation>
    </message>
    <message>
        <source>The ticked pupils lose their levels, results and homework. This cannot be undone.</source>
        <translation>У отмеченных учеников сотрутся уровни, итоги и домашние задания. Вернуть их будет нельзя.</translation>
    </message>
    <message>
        <source>New lesson from these mistakes</source>
        <translation>Новый урок по этим ошибкам</translation>
    </message>
    <message numerus="yes">
        <source>Results of %1: %n pupil(s)</source>
        <translation>
            <numerusform>Работы по уроку %1: %n ученик</numerusform>
            <numerusform>Работы по уроку %1: %n ученика</numerusform>
            <numerusform>Работы по уроку %1: %n учеников</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistakes in %1</source>
        <translation>Ошибки: %1</translation>
    </message>
    <message>
        <source>then %1, on another attempt</source>
        <translation>в следующей попытке верно: %1</translation>
    </message>
    <message>
        <source>another row has this name</source>
        <translation>есть тёзка</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Подсказки</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Работ пока нет</translation>
    </message>
    <message>
        <source>Add the files that your pupils hand in, or drop them here.</source>
        <translation>Добавьте файлы, которые сдали ученики, или перетащите их сюда.</translation>
    </message>
    <message>
        <source>Handed in. All that is left is to give your results to your teacher.</source>
        <translation>Работа готова. Осталось передать её учителю.</translation>
    </message>
    <message>
        <source>The lesson’s name or level</source>
        <translation>Название или уровень урока</translation>
    </message>
    <message>
        <source>A lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>“Add” saves the current puzzle here. “New lesson” makes puzzles for you.</source>
        <translation>«Добавить» сохранит сюда открытую задачу. «Новый урок» сам придумает задачи.</translation>
    </message>
    <message>
        <source>Move to the lesson</source>
        <translation>Перенести в урок</translation>
    </message>
    <message>
        <source>Copy to the lesson</source>
        <translation>Скопировать в урок</translation>
    </message>
    <message>
        <source>Remove the lesson %1, with its pupils’ results?</source>
        <translation>Удалить урок %1 вместе с работами учеников?</translation>
    </message>
    <message>
        <source>Rename the lesson…</source>
        <translation>Переименовать урок…</translation>
    </message>
    <message>
        <source>Remove the lesson</source>
        <translation>Удалить урок</translation>
    </message>
    <message>
        <source>Your lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>There is no other lesson yet</source>
        <translation>Других уроков пока нет</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Новый урок</translation>
    </message>
    <message>
        <source>Make the lesson</source>
        <translation>Создать урок</translation>
    </message>
    <message>
        <source>None: I will add my own</source>
        <translation>Нисколько: добавлю свои</translation>
    </message>
    <message>
        <source>Lesson of %1</source>
        <translation>Урок за %1</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Решать заново</translation>
    </message>
    <message>
        <source>Type your name, or choose it if you have worked here before.</source>
        <translation>Напиши своё имя или выбери его, если оно уже есть в списке.</translation>
    </message>
    <message>
        <source>These results are from a newer Lineup.</source>
        <translation>Эта работа из более новой версии Lineup.</translation>
    </message>
    <message>
        <source>These results are of a second try at the mistakes.</source>
        <translation>Это не сама работа, а исправление ошибок.</translation>
    </message>
    <message>
        <source>These results are cut short or changed. Ask the pupil to hand them in again.</source>
        <translation>Эта работа обрезана или изменена. Попросите ученика сдать её ещё раз.</translation>
    </message>
    <message>
        <source>Imported puzzles</source>
        <translation>Задачи из импорта</translation>
    </message>
    <message>
        <source>%1: for other homework, and kept with the lesson %2.</source>
        <translation>%1: другое задание, сохранено в уроке %2.</translation>
    </message>
    <message>
        <source>The lesson %1 has these puzzles already.</source>
        <translation>Эти задачи уже есть в уроке %1.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n puzzle(s) as the lesson %1.</source>
        <translation>
            <numerusform>Новый урок %1: %n задача.</numerusform>
            <numerusform>Новый урок %1: %n задачи.</numerusform>
            <numerusform>Новый урок %1: %n задач.</numerusform>
        </translation>
    </message>
    <message>
        <source>A lesson holds at most 10,000 puzzles and 16 MiB, so it was left as it was.</source>
        <translation>В урок помещается не больше 10 000 задач и 16 МиБ, поэтому он не изменился.</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Пример:</translation>
    </message>
    <message>
        <source>For more puzzles, choose Tools, New lesson.</source>
        <translation>Чтобы задач было больше, выберите «Инструменты», «Новый урок».</translation>
    </message>
    <message>
        <source>Explain, with an example</source>
        <translation>С объяснением и примером</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>&amp;New lesson…</source>
        <translation>&amp;Новый урок…</translation>
    </message>
    <message>
        <source>&amp;Export the lesson…</source>
        <translation>&amp;Экспорт урока…</translation>
    </message>
    <message>
        <source>So&amp;lve the lesson</source>
        <translation>Ре&amp;шать урок</translation>
    </message>
    <message>
        <source>The lesson’s res&amp;ults</source>
        <translation>Работы по уро&amp;ку</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Работы</translation>
    </message>
    <message>
        <source>One piece walked from point 0 to point 1, and on in order. A piece fits if it can make every one of the moves.</source>
        <translation>Одна фигура прошла от точки 0 к точке 1 и дальше по порядку. Фигура подходит, если может сделать все эти ходы.</translation>
    </message>
    <message>
        <source>both moves are diagonal, and longer than one square. The bishop and the queen fit.</source>
        <translation>оба хода идут по диагонали и длиннее одной клетки. Подходят слон и ферзь.</translation>
    </message>
    <message>
        <source>The dots show where one piece could move. The piece itself is hidden, and it stood on a square with no dot.</source>
        <translation>Точки показывают, куда может пойти одна фигура. Сама она спряталась, а стояла на клетке без точки.</translation>
    </message>
    <message>
        <source>all the dots are one knight’s jump from d4. Only the knight fits.</source>
        <translation>из клетки d4 на все точки прыгает конь. Подходит только он.</translation>
    </message>
    <message>
        <source>You see three faces of a die. Each collector has a rule, and fits if none of those faces breaks it.</source>
        <translation>Ты видишь три грани кубика. У каждого коллекционера своё правило. Он подходит, если ни одна грань его не нарушает.</translation>
    </message>
    <message>
        <source>all three faces are white, so “Every face is white” fits. IV is a Roman numeral, so “No Roman numerals” does not.</source>
        <translation>все три грани белые, поэтому правило «Все грани белые» подходит. А «Без римских чисел» не подходит: IV — римское число.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Не знаю</translation>
    </message>
    <message>
        <source>You skipped this one. Try it now: giving up counts as not right.</source>
        <translation>Вернёмся к пропущенной задаче. Если нажать «Не знаю», она не засчитается.</translation>
    </message>
    <message>
        <source>A pupil’s results (import their file again)</source>
        <translation>Работа ученика (импортируйте его файл ещё раз)</translation>
    </message>
    <message>
        <source>%1: has done %2 of %3</source>
        <translation>%1: сделано %2 из %3</translation>
    </message>
    <message>
        <source>I am somebody else with this name</source>
        <translation>Это не я, меня просто зовут так же</translation>
    </message>
    <message>
        <source>This name is here already. Which one are you?</source>
        <translation>Такое имя здесь уже есть. Выбери, кто ты.</translation>
    </message>
    <message>
        <source>Somebody with no name has done %1 of %2. If that was not you, type your name.</source>
        <translation>Кто-то без имени уже сделал %1 из %2. Если это не твоя работа, напиши своё имя.</translation>
    </message>
    <message>
        <source>Type your surname, or its first letter:</source>
        <translation>Напиши свою фамилию или её первую букву:</translation>
    </message>
    <message>
        <source>This is homework. Import it by itself.</source>
        <translation>Это само задание, а не работа ученика. Его нужно открывать отдельно.</translation>
    </message>
    <message>
        <source>This homework was saved with %1 puzzles, but only %2 are in the file.</source>
        <translation>Задач в этом задании было %1, а в файле осталось только %2.</translation>
    </message>
    <message>
        <source>%1 (has homework that is not handed in)</source>
        <translation>%1 (есть несданная работа)</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Убрать…</translation>
    </message>
    <message>
        <source>Remove the results of %1 from this lesson?</source>
        <translation>Убрать из этого урока работу ученика %1?</translation>
    </message>
    <message>
        <source>What you have done so far is saved for your teacher.</source>
        <translation>Всё, что уже сделано, есть в файле для учителя. Не забудь его отправить.</translation>
    </message>
    <message numerus="yes">
        <source>Give your pupils this file of %n puzzle(s). When their files come back, press “Results”.</source>
        <translation>
            <numerusform>Раздайте ученикам этот файл: в нём %n задача. Когда они сдадут свои файлы, нажмите «Работы».</numerusform>
            <numerusform>Раздайте ученикам этот файл: в нём %n задачи. Когда они сдадут свои файлы, нажмите «Работы».</numerusform>
            <numerusform>Раздайте ученикам этот файл: в нём %n задач. Когда они сдадут свои файлы, нажмите «Работы».</numerusform>
        </translation>
    </message>
    <message>
        <source>Give this file to your teacher.</source>
        <translation>Этот файл нужно отдать учителю.</translation>
    </message>
    <message>
        <source>I am the teacher</source>
        <translation>Я учитель</translation>
    </message>
    <message>
        <source>Keep it as a lesson</source>
        <translation>Сохранить как урок</translation>
    </message>
    <message>
        <source>%1, tick all that fit</source>
        <translation>%1, отметь всех, кто подходит</translation>
    </message>
    <message>
        <source>These are not in this table:</source>
        <translation>Этих файлов нет в этой таблице:</translation>
    </message>
    <message>
        <source>changed their name, and may be: %1</source>
        <translation>имя меняли; возможно, это %1</translation>
    </message>
    <message>
        <source>The work here was done under the name %1. Is it yours?</source>
        <translation>Здесь сохранена работа под именем «%1». Она твоя?</translation>
    </message>
    <message>
        <source>No, I am somebody else</source>
        <translation>Нет, я другой ученик</translation>
    </message>
    <message>
        <source>Yes, it is mine</source>
        <translation>Да, моя</translation>
    </message>
    <message>
        <source>%1: remove it from your list? Your answers come back if you open it again.</source>
        <translation>%1: убрать его из твоего списка? Если откроешь его снова, твои ответы вернутся.</translation>
    </message>
    <message>
        <source>the first attempt under this name is missing</source>
        <translation>первая попытка не сдана: её стёрли или сменили имя</translation>
    </message>
    <message>
        <source>Some totals may still change: they have a question mark.</source>
        <translation>Некоторые суммы ещё могут измениться: рядом с ними стоит знак вопроса.</translation>
    </message>
    <message>
        <source>This is the homework of %1.</source>
        <translation>Это задание решает %1.</translation>
    </message>
    <message>
        <source>I am somebody else</source>
        <translation>Это не я</translation>
    </message>
    <message>
        <source>Left out as unpacked archives, your own papers, build output, helpers and the like: %1</source>
        <translation>Пропущены распакованные архивы, ваши документы, файлы сборки, вспомогательные модули и тому подобное: %1</translation>
    </message>
    <message>
        <source>set by hand before the files changed</source>
        <translation>поставлено вручную до изменения файлов</translation>
    </message>
    <message>
        <source>an archive that may have other work: unpack it into a folder of its name, or move it away</source>
        <translation>архив, в котором могут быть другие работы: распакуйте его в папку с тем же именем или уберите</translation>
    </message>
    <message>
        <source>Count the first attempt</source>
        <translation>Засчитать первую попытку</translation>
    </message>
    <message>
        <source>you chose a later attempt</source>
        <translation>вы засчитали новую попытку</translation>
    </message>
    <message>
        <source>%1 on another attempt</source>
        <translation>в другой попытке верно: %1</translation>
    </message>
    <message>
        <source>Which attempt of a pupil counts</source>
        <translation>Какая попытка ученика засчитана</translation>
    </message>
    <message>
        <source>Read the squares as a path. They could also be lit squares.</source>
        <translation>Клетки прочитаны как путь. Это могут быть и подсвеченные клетки.</translation>
    </message>
    <message>
        <source>Read as lit squares</source>
        <translation>Прочитать как подсветку</translation>
    </message>
    <message>
        <source>There is no puzzle here, only text such as %1. Write just the puzzle, as in “e2 e4 e5”, “Highlights: c4 c5” or “white 1, red 2, green V”.</source>
        <translation>Здесь нет задачи, только текст вроде %1. Запишите одну лишь задачу, например «e2 e4 e5», «Подсветка: c4 c5» или «белый 1, красный 2, зелёный V».</translation>
    </message>
    <message>
        <source>%1 names a style, but it is not clear which face has it. Write each number as it looks: “W ...”, “W 3” or “W III”.</source>
        <translation>Слово %1 называет способ записи, но неясно, к какой грани он относится. Запишите каждое число так, как оно выглядит: «W ...», «W 3» или «W III».</translation>
    </message>
    <message>
        <source>The text has several puzzles, but %1 is not part of a whole one in the judge’s format. Correct it, or put a --- line between the puzzles.</source>
        <translation>В тексте несколько задач, но строка %1 не входит ни в одну целую задачу в формате жюри. Исправьте её или разделите задачи строками ---.</translation>
    </message>
    <message>
        <source>This is an RTF document. Open it, and copy the puzzle, or choose Save As, Plain Text, with the encoding UTF-8.</source>
        <translation>Это документ RTF. Откройте его и скопируйте задачу или выберите «Сохранить как», «Обычный текст» и кодировку UTF-8.</translation>
    </message>
    <message>
        <source>This is a Word document. Open it, and copy the puzzle, or choose Save As, Plain Text, with the encoding UTF-8.</source>
        <translation>Это документ Word. Откройте его и скопируйте задачу или выберите «Сохранить как», «Обычный текст» и кодировку UTF-8.</translation>
    </message>
    <message>
        <source>This is a PDF document. Open it, and copy the puzzle’s text.</source>
        <translation>Это документ PDF. Откройте его и скопируйте текст задачи.</translation>
    </message>
    <message>
        <source>The sample’s output, which starts at %1, differs from Lineup’s answer.</source>
        <translation>Вывод в примере, который начинается с %1, отличается от ответа Lineup.</translation>
    </message>
    <message>
        <source>The text has %1 faces, but a puzzle shows 3. Put a --- line between two dice.</source>
        <translation>Граней в тексте: %1, а в задаче их 3. Разделите кубики строкой ---.</translation>
    </message>
    <message>
        <source>%1 names a style, but the faces are in the judge’s format, and were read as they are written.</source>
        <translation>Слово %1 называет способ записи, но грани даны в формате жюри и прочитаны так, как написаны.</translation>
    </message>
    <message numerus="yes">
        <source>%n more question(s) will follow.</source>
        <translation>
            <numerusform>Затем ещё %n вопрос.</numerusform>
            <numerusform>Затем ещё %n вопроса.</numerusform>
            <numerusform>Затем ещё %n вопросов.</numerusform>
        </translation>
    </message>
    <message>
        <source>wrongly says %1</source>
        <translation>лишнее %1</translation>
    </message>
    <message>
        <source>Without somebody else’s answers</source>
        <translation>Без чужих ответов</translation>
    </message>
    <message>
        <source>Somebody else answered here…</source>
        <translation>Здесь есть чужие ответы…</translation>
    </message>
    <message>
        <source>Type your first name and surname:</source>
        <translation>Напиши имя и фамилию:</translation>
    </message>
    <message>
        <source>Count the later attempt</source>
        <translation>Засчитать новую попытку</translation>
    </message>
    <message numerus="yes">
        <source>says that somebody else gave %n answer(s)</source>
        <translation>
            <numerusform>сообщает, что %n ответ — чужой</numerusform>
            <numerusform>сообщает, что %n ответа — чужие</numerusform>
            <numerusform>сообщает, что %n ответов — чужие</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 says that somebody else answered for them</source>
        <translation>%1 сообщает, что в работе есть чужие ответы</translation>
    </message>
    <message>
        <source>Somebody else’s answers</source>
        <translation>Чужие ответы</translation>
    </message>
    <message>
        <source>Tick the puzzles that somebody else answered. They will open again. Your teacher will see both answers, and will choose.</source>
        <translation>Отметь задачи, которые решал кто-то другой. Их можно будет решить заново. Учитель увидит оба ответа и выберет, какой считать.</translation>
    </message>
    <message>
        <source>Open them again</source>
        <translation>Решить их заново</translation>
    </message>
    <message>
        <source>First name and surname</source>
        <translation>Имя и фамилия</translation>
    </message>
    <message>
        <source>Add your surname, so that nobody takes your work for theirs.</source>
        <translation>Допиши фамилию, чтобы твою работу не спутали с чужой.</translation>
    </message>
    <message>
        <source>the file’s name does not say whose it is</source>
        <translation>по имени файла не понять, чей он</translation>
    </message>
    <message>
        <source>%1 names a kind of puzzle, but the rest does not agree. List each square that is lit, as in “Highlights: c4, c5”, or take that word out.</source>
        <translation>Слово %1 называет вид задачи, но остальное с ним не сходится. Перечислите все подсвеченные клетки по одной: «Подсветка: c4, c5» — или уберите это слово.</translation>
    </message>
    <message>
        <source>may be the same pupil as %1, who began on that computer and has handed in nothing</source>
        <translation>возможно, это %1: под таким именем задание начали на том же компьютере и не сдали</translation>
    </message>
    <message>
        <source>%1 has no mark yet</source>
        <translation>%1: оценки пока нет</translation>
    </message>
    <message>
        <source>This is not their first attempt. Ask for that one, or click the name and count this one.</source>
        <translation>Это не первая попытка. Попросите сдать первую или щёлкните по имени и засчитайте эту.</translation>
    </message>
    <message>
        <source>It uses Qt %1, by The Qt Company and others, under the GNU LGPL version 3.</source>
        <translation>Программа использует Qt %1 (The Qt Company и другие авторы) по лицензии GNU LGPL версии 3.</translation>
    </message>
    <message>
        <source>Is the new file the same pupil’s?</source>
        <translation>Новый файл — того же ученика?</translation>
    </message>
    <message>
        <source>The same pupil’s</source>
        <translation>Того же</translation>
    </message>
    <message>
        <source>Another pupil’s</source>
        <translation>Другого</translation>
    </message>
    <message>
        <source>their %1 was replaced by another file: unpack it again, into a folder of their own</source>
        <translation>файл %1 затёрт другим: распакуйте его заново в отдельную папку</translation>
    </message>
    <message>
        <source>%1 has been replaced since you gave it to %2. The new file may be another pupil’s, so it is kept apart.</source>
        <translation>Файл %1 заменён после того, как вы отнесли его к строке %2. Новый файл может быть чужим, поэтому он стоит отдельно.</translation>
    </message>
    <message>
        <source>no file was found. If you handed one in, send it again</source>
        <translation>файл не найден. Если работа была сдана, её нужно прислать ещё раз</translation>
    </message>
    <message>
        <source>passes by luck, and crashes with the extra checks</source>
        <translation>проходит случайно, а с проверками падает</translation>
    </message>
    <message>
        <source>Right in this test. %1 Click to see one.</source>
        <translation>В этом тесте верно. %1 Щёлкните, чтобы открыть.</translation>
    </message>
    <message>
        <source>Line %1 of %2 needs another compiler than the one installed. Install %3, or rewrite such lines.</source>
        <translation>Строку %1 в %2 установленный компилятор не понимает. Установите %3 или перепишите такие строки.</translation>
    </message>
    <message>
        <source>this answer may be somebody else’s</source>
        <translation>возможно, это чужой ответ</translation>
    </message>
    <message>
        <source>Your last answers are not handed in yet. Press “Hand in” again, and give the new file to your teacher.</source>
        <translation>Последние ответы ещё не сданы. Снова нажми «Сдать работу» и отдай учителю новый файл.</translation>
    </message>
    <message>
        <source>Mend line %1 first. If the test still fails, there is a second mistake.</source>
        <translation>Сначала исправьте строку %1. Если тест всё равно не пройдёт, есть вторая ошибка.</translation>
    </message>
    <message>
        <source>It counts for %1, but that name is not on the folder or on these files: %2</source>
        <translation>Сейчас всё это засчитано ученику %1, но этого имени нет ни в названии папки, ни в названиях файлов: %2</translation>
    </message>
    <message>
        <source>Several rows are called %1, and may be one pupil. They are kept apart.</source>
        <translation>Несколько строк называются %1 — возможно, это один ученик. Пока это разные строки.</translation>
    </message>
    <message>
        <source>Some rows are only a file’s name. Rename them or merge them, so that their marks reach a pupil.</source>
        <translation>В некоторых строках вместо ученика стоит имя файла. Переименуйте или объедините их, чтобы баллы дошли до учеников.</translation>
    </message>
    <message>
        <source>Their files are in one folder, and solve different problems.</source>
        <translation>Их файлы лежат в одной папке и решают разные задачи.</translation>
    </message>
    <message>
        <source>Their files name nobody, and solve different problems.</source>
        <translation>В названиях их файлов нет имён, а задачи решены разные.</translation>
    </message>
    <message>
        <source>%1 before the file changed</source>
        <translation>до изменения файла было %1</translation>
    </message>
    <message>
        <source>Another pupil’s attempt</source>
        <translation>Попытка другого ученика</translation>
    </message>
    <message>
        <source>Attempt:</source>
        <translation>Попытка:</translation>
    </message>
    <message>
        <source>Make a new row</source>
        <translation>Создать строку</translation>
    </message>
    <message>
        <source>Another pupil’s attempt…</source>
        <translation>Попытка другого ученика…</translation>
    </message>
    <message>
        <source>%1 has done this homework, and that first attempt stays the mark. Was that you?</source>
        <translation>Под именем «%1» это задание уже сделано, и оценка за него не изменится. Это твоя работа?</translation>
    </message>
    <message>
        <source>Yes, start again</source>
        <translation>Да, решить ещё раз</translation>
    </message>
    <message>
        <source>If another pupil worked under this name, give them that attempt. It becomes their mark.</source>
        <translation>Если под этим именем решал другой ученик, отдайте попытку ему. Она станет его оценкой.</translation>
    </message>
    <message>
        <source>Add the work on this computer</source>
        <translation>Собрать работы с этого компьютера</translation>
    </message>
    <message>
        <source>Pupils have done work on this computer that is not in the table.</source>
        <translation>На этом компьютере есть работы, которых нет в таблице.</translation>
    </message>
    <message>
        <source>(✓) right with a hint,  (✕) gave up,  – not answered. Click a mark to see the pupil’s ticks, or a name to correct the row.</source>
        <translation>(✓) верно с подсказкой,  (✕) «не знаю»,  – нет ответа. Щёлкните по отметке, чтобы увидеть ответ ученика, или по имени, чтобы исправить строку.</translation>
    </message>
    <message>
        <source>Their own marks are after the arrows. Click the name, and choose which attempt counts, or give one to another pupil.</source>
        <translation>После стрелки стоит отметка без чужого ответа. Щёлкните по имени и выберите, какую попытку засчитать, или отдайте её другому ученику.</translation>
    </message>
    <message>
        <source>that may be another pupil with this first name</source>
        <translation>возможно, это другой ученик с тем же именем</translation>
    </message>
    <message>
        <source>%1 looks like the number of squares, but the list has %2. Correct the list, or take the number out.</source>
        <translation>%1 похоже на число клеток, но в списке их %2. Исправьте список или уберите число.</translation>
    </message>
    <message>
        <source>This input, put into the judge’s format: %1</source>
        <translation>Этот ввод, приведённый к формату задачи: %1</translation>
    </message>
    <message>
        <source>That looks like a prompt or a debug line. A judge reads all that is printed, so print only the answer, and read the input with no prompt.</source>
        <translation>Похоже на приглашение ко вводу или отладочную печать. Проверяющая система читает весь вывод, поэтому выводите только ответ, а ввод читайте без приглашения.</translation>
    </message>
    <message>
        <source>%1, simplified to show the mistake</source>
        <translation>%1 упрощён, чтобы показать ошибку</translation>
    </message>
    <message>
        <source>This input passes, but %1 does not</source>
        <translation>Этот ввод проходит, а %1 — нет</translation>
    </message>
    <message>
        <source>Merge the rows</source>
        <translation>Объединить строки</translation>
    </message>
    <message>
        <source>Put into the judge’s format, this input passes, but %1 does not</source>
        <translation>В формате задачи этот ввод проходит, а %1 — нет</translation>
    </message>
    <message>
        <source>Out of date: the input has an error</source>
        <translation>Устарело: во вводе ошибка</translation>
    </message>
    <message>
        <source>Test it there</source>
        <translation>Проверить в ней</translation>
    </message>
    <message>
        <source>It has passed no test of this one.</source>
        <translation>В этой задаче она не прошла ни одного теста.</translation>
    </message>
    <message>
        <source>What you see is for an older version of the program, or for other limits.</source>
        <translation>Показан результат для прежней версии программы или для других лимитов.</translation>
    </message>
    <message>
        <source>The results here are for the previous program.</source>
        <translation>Показаны результаты предыдущей программы.</translation>
    </message>
    <message>
        <source>This program looks like a solution to another puzzle, %1</source>
        <translation>Похоже, эта программа решает другую задачу — %1</translation>
    </message>
</context>
</TS>
