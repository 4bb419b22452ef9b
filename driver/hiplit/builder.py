"""Builds what a test needs, and keeps it in place while the test runs."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass

from hiplit import needs
from hiplit.errors import BuildError
from hiplit.locks import locked
from hiplit.plan import Case
from hiplit.recipes import Recipe, Recipes
from hiplit.steps import Record, Step, StepRunner


@dataclass(frozen=True)
class Builder:
    recipes: Recipes
    runner: StepRunner

    def build(self, recipe: Recipe) -> list[Record]:
        try:
            return [self.runner.ensure(step) for step in recipe.steps]
        except BuildError:
            # Nobody should run yesterday's binary by hand, taking it for today's.
            if (product := recipe.steps[-1]).output is not None:
                with locked(product.lock):
                    product.output.unlink(missing_ok=True)
            raise

    def stated_recipes(self, case: Case) -> list[Recipe]:
        targets = needs.stated_targets(case, self.recipes.tree, self.recipes.toolchain.platform)
        return [self.recipes.for_target(target) for target in targets]

    @contextmanager
    def built(self, case: Case) -> Iterator[list[Record]]:
        """Raises BuildError. No other sweep replaces the test's files until the context ends."""
        while True:
            records: list[Record] = []
            recipes = self.stated_recipes(case)
            for recipe in recipes:
                records += self.build(recipe)
            products = [recipe.steps[-1] for recipe in recipes]
            if not self.recipes.tree.is_suite:
                products += self._build_mentioned(case, recipes, records)
            with ExitStack() as held:
                for product in products:
                    held.enter_context(locked(product.lock, shared=True))
                # Another sweep may have stepped in between the building and the locking.
                if all(map(self._is_in_place, products)):
                    yield records
                    return

    def _is_in_place(self, product: Step) -> bool:
        record = self.runner.own_record(product)
        return record is not None and record.succeeded

    def _build_mentioned(
        self, case: Case, stated: list[Recipe], records: list[Record]
    ) -> list[Step]:
        tree, platform = self.recipes.tree, self.recipes.toolchain.platform
        products = []
        for mentioned in needs.mentioned_targets(case, stated, tree, platform):
            # The mention may be chance. If the file matters, the test fails without it.
            with suppress(BuildError):
                for target in needs.with_dependencies([mentioned], (), tree, platform):
                    recipe = self.recipes.for_target(target)
                    records += self.build(recipe)
                    products.append(recipe.steps[-1])
        return products
