"""YOLOv5s's backbone, with SinL-YOLOv5's squeeze-and-excitation as an option."""

from torch import Tensor, nn

from leafscout_core.networks.blocks import C3, SPPF, Conv, SqueezeExcite


class Backbone(nn.Module):
    def __init__(self, stem: int, *, squeeze_excite: bool) -> None:
        super().__init__()
        self.channels = (stem * 4, stem * 8, stem * 16)

        def halve(inputs: int, depth: int) -> list[nn.Module]:
            return [Conv(inputs, inputs * 2, 3, 2), C3(inputs * 2, inputs * 2, depth, residual=True)]

        self.stem = nn.Sequential(Conv(3, stem, 6, 2), *halve(stem, 1))
        stages = [halve(stem * 2, 2), halve(stem * 4, 3), [*halve(stem * 8, 1), SPPF(stem * 16)]]
        if squeeze_excite:
            for stage, channels in zip(stages, self.channels, strict=True):
                stage.append(SqueezeExcite(channels))
        self.stages = nn.ModuleList(nn.Sequential(*stage) for stage in stages)

    @property
    def all_stages(self) -> list[nn.Module]:
        return [self.stem, *self.stages]

    def forward(self, images: Tensor) -> list[Tensor]:
        """Features at strides 8, 16 and 32."""
        x = self.stem(images)
        levels = []
        for stage in self.stages:
            x = stage(x)
            levels.append(x)
        return levels
