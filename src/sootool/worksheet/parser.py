"""The grammar of one line. `sum` and all below it are those of an expression, with the forms of `amounts`.

line        = item { "," item }
item        = choice [ "to" unit ]
choice      = disjunction [ "if" disjunction "else" choice ]
disjunction = conjunction { "or" conjunction }
conjunction = negation { "and" negation }
negation    = "not" negation | comparison
comparison  = span { ("<" | "<=" | ">" | ">=" | "==" | "!=") span }
span        = sum [ ".." sum ]
postfix    += "[" item "]" | "[" [item] ":" [item] "]" | "." name
atom       += date | text | "true" | "false" | "[" elements "]" | "{" key ":" item, ... "}" | name "." name "(" ... ")"
elements    = item { "," item } | item { "for" names "in" disjunction [ "if" disjunction ] }
"""

from collections.abc import Callable
from typing import NoReturn

from flint import fmpq

from sootool.core.errors import DisallowedOperationError, InvalidInputError
from sootool.numbers.expression import Apply, Literal
from sootool.numbers.expression.functions import FUNCTIONS as NUMBER_FUNCTIONS
from sootool.numbers.expression.functions import function_name
from sootool.numbers.expression.tokens import Token
from sootool.schema.scalars import read_date
from sootool.worksheet import advice
from sootool.worksheet.amounts import CONVERSIONS, AmountParser
from sootool.worksheet.arithmetic import COMPARISONS
from sootool.worksheet.code import Call, Choose, Code, Comprehension, Given, MakeList, MakeRecord, Select, Solve
from sootool.worksheet.functions import ALIASES, FUNCTIONS


class LineParser(AmountParser):
    def capture(self, rule: Callable[[], object]) -> Code:
        """The code of a part that runs only when it is needed."""
        mark = len(self.code)
        self.descend()
        rule()
        self.depth -= 1
        return self.take_code(mark)

    def take_code(self, mark: int) -> Code:
        code = self.code[mark:]
        del self.code[mark:]
        return code

    def line(self) -> None:
        first, count = self.next, 1
        self.item()
        while self.next.kind == ",":
            if self.last.kind == self.peek().kind == "number" and self.next.end == self.peek().start:
                self.refuse(*advice.COMMA_IN_NUMBER)
            self.advance()
            self.item()
            count += 1
        if count > 1:
            self.emit(MakeList(count), first)
        self.expect_end()

    def item(self) -> None:
        self.choice()
        while self.next.kind in (*CONVERSIONS, "in"):
            self.conversion()

    def choice(self) -> None:
        mark = len(self.code)
        self.disjunction()
        if token := self.take("if"):
            then = self.take_code(mark)
            self.disjunction()
            self.expect("else")
            self.emit(Choose(then, self.capture(self.choice)), token)

    def disjunction(self) -> None:
        self.conjunction()
        while token := self.take("or"):
            self.emit(Choose([(Given(True), token.start)], self.capture(self.conjunction)), token)

    def conjunction(self) -> None:
        self.negation()
        while token := self.take("and"):
            self.emit(Choose(self.capture(self.negation), [(Given(False), token.start)]), token)

    def negation(self) -> None:
        if token := self.take("not"):
            self.code += self.capture(self.negation)
            self.emit(Apply("not", 1), token)
        else:
            self.comparison()

    def comparison(self) -> None:
        """a < b < c is a < b and b < c."""
        self.span()
        middle: Code = []
        while self.next.kind in COMPARISONS:
            token = self.advance()
            right = self.capture(self.span)
            test = [*right, (Apply(token.kind, 2), token.start)]
            if middle:
                self.emit(Choose([*middle, *test], [(Given(False), token.start)]), token)
            else:
                self.code += test
            middle = right

    def span(self) -> None:
        self.sum()
        if token := self.take(".."):
            self.sum()
            self.emit(Call("..", 2, ()), token)

    def postfix(self, first: int) -> bool:
        token = self.next
        if self.take("."):
            self.emit(Given(self.word().text), token)
            self.emit(Select(is_slice=False), token)
        elif self.take("["):
            self.subscript(token)
        else:
            return super().postfix(first)
        return True

    def word(self) -> Token:
        """The name of a field or an argument, which may be a keyword."""
        return self.advance() if self.next.text.isidentifier() else self.unexpected("a name", "이름")

    def subscript(self, token: Token) -> None:
        omitted: Code = [(Given(None), token.start)]
        self.code += omitted if self.next.kind == ":" else self.capture(self.item)
        if is_slice := bool(self.take(":")):
            self.code += omitted if self.next.kind in (":", "]") else self.capture(self.item)
        self.expect("]")
        self.emit(Select(is_slice), token)

    def atom(self) -> None:
        token = self.next
        if token.kind == "name" and [self.peek(ahead).kind for ahead in (1, 2, 3)] == [".", "name", "("]:
            self.move_to(self.index + 2)
            self.code += self.capture(lambda: self.call_of(f"{token.text}.{self.advance().text}", token))
        elif self.take("string"):
            self.emit(Given(token.text[1:-1]), token)
        elif self.take("true", "false"):
            self.emit(Given(token.kind == "true"), token)
        elif token.kind == "date":
            try:
                self.emit(Given(read_date(token.text)), self.advance())
            except InvalidInputError as error:
                self.refuse_with(error)
        else:
            super().atom()

    def nested(self) -> None:
        token = self.next
        if self.take("("):
            self.element()
            self.expect(")")
            self.unit_after_bracket()
        elif self.take("["):
            self.list_of(token)
            self.unit_after_bracket()
        elif self.take("{"):
            self.record(token)
        elif self.take("if"):
            self.conditional(token)
        else:
            super().nested()

    def element(self) -> bool:
        """An item, or a list that is made from one with `for`. Says whether it was the second."""
        mark = len(self.code)
        self.item()
        if self.next.kind != "for":
            return False
        self.code += self.comprehension(self.take_code(mark))
        return True

    def comprehension(self, body: Code) -> Code:
        token = self.expect("for")
        self.descend()
        names = [self.expect("name").text]
        while self.take(","):
            names.append(self.expect("name").text)
        self.expect("in")
        items = self.capture(self.disjunction)
        test = self.capture(self.disjunction) if self.take("if") else []
        if is_outer := self.next.kind == "for":
            body = self.comprehension(body)
        self.depth -= 1
        return [(Comprehension(tuple(names), items, test, body, is_outer), token.start)]

    def list_of(self, token: Token) -> None:
        before, count, is_whole = self.tokens[self.index - 2], 0, False
        while self.next.kind != "]":
            is_whole = self.element() or self.code[-1][0] == Call("..", 2, ())
            count += 1
            if not self.take(","):
                break
        self.expect("]")
        if count == 1 and is_whole:  # [1..5] and [x for x in xs] are lists already
            return
        if count == 1 and "*" in (self.next.kind, before.kind):
            self.refuse(*advice.REPEATED_LIST)
        self.emit(MakeList(count), token)

    def record(self, token: Token) -> None:
        keys: list[str] = []
        while self.next.kind != "}":
            self.add_key(keys, self.advance().text[1:-1] if self.next.kind == "string" else self.word().text)
            self.expect(":")
            self.item()
            if not self.take(","):
                break
        self.expect("}")
        self.emit(MakeRecord(tuple(keys)), token)

    def add_key(self, keys: list[str], key: str) -> None:
        if key in keys:
            self.refuse(f"{key} is given twice. Keep one", f"{key}이(가) 두 번 나옵니다. 하나만 남기세요")
        keys.append(key)

    def conditional(self, token: Token) -> None:
        """if(test, a, b)."""
        self.expect("(")
        self.item()
        self.expect(",")
        then = self.capture(self.item)
        self.expect(",")
        self.emit(Choose(then, self.capture(self.item)), token)
        self.expect(")")

    def call(self) -> None:
        written = self.next.text
        name = ALIASES.get(written.lower(), function_name(written))
        if written in self.functions:
            self.call_of(written, self.advance())
        elif written in advice.SPREADSHEET_NAMES:
            self.refuse(*advice.SPREADSHEET_NAMES[written], DisallowedOperationError)
        elif name == "if":
            self.conditional(self.advance())
        elif name == "solve":
            self.equation(self.advance())
        elif name in FUNCTIONS or name == "today":
            self.call_of(name, self.advance())
        elif name in NUMBER_FUNCTIONS:
            self.number_function(name, self.advance())
        else:
            self.call_of(written, self.advance())

    def call_of(self, name: str, token: Token) -> None:
        self.expect("(")
        count = 0
        keywords: list[str] = []
        while self.next.kind != ")":
            if keywords or self.peek().kind == "=":
                self.add_key(keywords, self.word().text)
                self.expect("=")
            self.element()
            count += 1
            if not self.take(","):
                break
        self.expect(")")
        self.emit(Call(name, count, tuple(keywords)), token)

    def number_function(self, name: str, token: Token) -> None:
        self.expect("(")
        operation = self.arguments(name, self.element)
        if operation == Apply("log", 1):
            self.warnings.append(advice.NATURAL_LOG)
        self.emit(operation, token)

    def equation(self, token: Token) -> None:
        """solve(left = right, x) or solve(left = right, x, low, high). With one side, the other is 0."""
        self.expect("(")
        left = self.capture(self.sum)
        right: Code = self.capture(self.sum) if self.take("=", "==") else [(Literal(fmpq(0)), token.start)]
        if not (self.take(",") and self.take("name")):
            self.refuse(*advice.SOLVE)
        unknown, bounds = self.last.text, []
        if self.take(","):
            bounds = self.capture(self.item)
            if not self.take(","):
                self.refuse(*advice.SOLVE)
            bounds += [*self.capture(self.item), (MakeList(2), token.start)]
        self.expect(")")
        self.emit(Solve(unknown, left, right, bounds), token)

    def unexpected(self, en: str, ko: str) -> NoReturn:
        if cure := advice.for_token(self.last, self.next):
            self.refuse(*cure)
        super().unexpected(en, ko)
