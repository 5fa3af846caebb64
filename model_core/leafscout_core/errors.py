"""The library's exceptions. Each message names the file or field at fault, and the remedy."""


class LeafscoutError(Exception):
    """A failure whose message is meant for the user."""


class InputError(LeafscoutError):
    """Something that the user gave is wrong."""


class LimitExceeded(InputError):
    """An input is larger than a stated limit."""


class ImageDecodeError(InputError):
    """A photo is empty, damaged or not an image."""


class DatasetError(InputError):
    """A dataset cannot be read or used."""


class ModelFormatError(InputError):
    """A model's files are damaged or do not fit their manifest."""


class DeviceError(LeafscoutError):
    """The requested device is missing or out of memory."""


class InferenceError(LeafscoutError):
    """A network gave an unusable answer, such as NaN."""


class TeacherUnavailable(LeafscoutError):
    """The recipe's pretrained teacher cannot be loaded."""


class TrainingDiverged(LeafscoutError):
    """The loss or the weights stopped being finite."""
